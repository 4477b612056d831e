#!/usr/bin/env bash
# ./dev says which tools are too old.   usage: versions_test.sh DEV
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$1" "$scratch/dev"
cd "$scratch"

fake() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# Whatever goes wrong, nothing is installed.
fake apt-get 'exit 1'
fake sudo 'exit 1'

# check CMAKE_VERSION COMPILER_MACRO MESSAGE
check() {
    fake cmake "echo cmake version $1"
    fake c++ "exec '$CXX' -U__GNUC__ -U__clang_major__ -D$2 \"\$@\""
    local said status=0
    said=$(CXX='' PATH=$scratch:$PATH ./dev run 2>&1) || status=$?
    [[ $said == "$3" && $status == 2 ]] || { echo "with $1 and $2: exit $status, $said"; exit 1; }
}

old_cmake='is too old; gavotte needs 3.25 or later'
old_compiler='which is too old; gavotte needs GCC 12 or Clang 14, or later (CXX names another compiler)'
check 3.24.4 __GNUC__=12 "dev: CMake 3.24.4 $old_cmake"
check 3.9.6 __clang_major__=14 "dev: CMake 3.9.6 $old_cmake"
check 3.25.0 __GNUC__=11 "dev: c++ is GCC 11, $old_compiler"
check 4.0.1 __clang_major__=13 "dev: c++ is Clang 13, $old_compiler"
check 2.8.12 __GNUC__=9 "dev: CMake 2.8.12 $old_cmake"$'\n'"dev: c++ is GCC 9, $old_compiler"

# A build keeps its compiler until CXX names another.
mkdir -p build/release
fake kept "exec '$CXX' -U__GNUC__ -U__clang_major__ -D__GNUC__=10 \"\$@\""
echo "CMAKE_CXX_COMPILER:FILEPATH=$scratch/kept" >build/release/CMakeCache.txt
check 3.25.0 __GNUC__=12 "dev: $scratch/kept is GCC 10, $old_compiler"
[[ $(CXX=g++-99 PATH=$scratch:$PATH ./dev run 2>&1) == "dev: there is no compiler 'g++-99'" ]]
fake other "exec '$CXX' -U__GNUC__ -U__clang_major__ -D__GNUC__=9 \"\$@\""
[[ -f build/release/CMakeCache.txt ]]
[[ $(CXX=other PATH=$scratch:$PATH ./dev run 2>&1) == "dev: other is GCC 9, $old_compiler" ]]
[[ ! -f build/release/CMakeCache.txt ]]
