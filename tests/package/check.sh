#!/usr/bin/env bash
# usage: check.sh SOURCE_DIRECTORY BUILD_DIRECTORY
set -euo pipefail
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo "== the examples, against an installed tree that has been moved"
cmake --install "$build" --prefix "$scratch/first"
mv first moved
cp -r "$source/examples" examples
cmake -S examples -B examples/build -DCMAKE_PREFIX_PATH="$scratch/moved"
cmake --build examples/build --target queens
[[ $(examples/build/queens) == *'92 solutions' ]]

echo "== FetchContent, with none of the programs' or the tests' dependencies"
mkdir user
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)
include(FetchContent)
FetchContent_Declare(gavotte SOURCE_DIR "$source")
FetchContent_MakeAvailable(gavotte)
add_executable(queens "$source/examples/queens.cpp")
target_link_libraries(queens PRIVATE gavotte::gavotte)
END
cmake -S user -B user/build -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,nlohmann_json,pugixml}=ON \
    --no-warn-unused-cli
cmake --build user/build --parallel 2
[[ $(user/build/queens) == *'92 solutions' ]]
