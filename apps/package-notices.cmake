# Run by CPack. The program holds code of other libraries, so the package must hold their notices.
# They are copied from the Debian packages that those libraries came in.
set(folder ${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/gavotte/notices)
file(MAKE_DIRECTORY ${folder})
foreach(file IN LISTS CPACK_GAVOTTE_LINKED_FILES)
  file(REAL_PATH ${file} file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  if(NOT package OR NOT EXISTS /usr/share/doc/${package}/copyright)
    message(FATAL_ERROR "No Debian package has a notice for ${file}, which is in the program.")
  endif()
  file(COPY_FILE /usr/share/doc/${package}/copyright ${folder}/${package}.txt)
endforeach()
