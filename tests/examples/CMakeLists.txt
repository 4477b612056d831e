# Runs an example, and checks all its output: one regular expression for each line.
function(check_example name)
  list(JOIN ARGN "\n" lines)
  add_test(NAME examples.${name} COMMAND ${name})
  set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${lines}\n$")
endfunction()

check_example(leetcode37
  534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179)
