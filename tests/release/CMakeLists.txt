# What users may rely on since a release. These files are added to, but never changed.
gavotte_tests(release
  FILES
    commands_test.cpp
    library_1_0_test.cpp
    library_1_1_test.cpp
  LINK test_program)
