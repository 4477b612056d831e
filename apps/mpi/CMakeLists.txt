add_executable(gavotte_mpi main.cpp mailbox.cpp)
set_target_properties(gavotte_mpi PROPERTIES OUTPUT_NAME gavotte-mpi)
target_link_libraries(gavotte_mpi PRIVATE gavotte_commands MPI::MPI_CXX)

if(GAVOTTE_INSTALL)
  install(TARGETS gavotte_mpi COMPONENT mpi)
endif()
