# Loading shared libraries would take longer than solving a puzzle does.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(gavotte)
add_subdirectory(bench)
