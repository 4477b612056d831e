# Runs an example, and checks all its output: one regular expression for each line.
function(check_example name)
  list(JOIN ARGN "\n" lines)
  add_test(NAME examples.${name} COMMAND ${name})
  set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${lines}\n$")
endfunction()

check_example(leetcode37
  534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179)
check_example(langford 41312432 23421314)
check_example(word_square too urn bee)
check_example(queens [[Q\.+]] [[\.+Q\.]] ".*" "92 solutions")
check_example(roster "Mon cook" "Mon baker" ".*" "Fri waiter" "cost 19")

if(TARGET gavotte_cli)
  add_test(NAME examples.dancing_links
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/dancing_links_test.sh
      $<TARGET_FILE:dancing_links> $<TARGET_FILE:gavotte_cli> ${PROJECT_SOURCE_DIR})
endif()
