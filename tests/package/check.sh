#!/usr/bin/env bash
# usage: check.sh SOURCE_DIRECTORY BUILD_DIRECTORY
set -euo pipefail
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

check_tree() {
    [[ $("$1/bin/gavotte" sudoku 3.....2...3...42) == 3214412324311342 ]]
    grep -qF '.B \-\-checkpoint FILE' "$1/share/man/man1/gavotte.1"
    cmake -S examples -B "$1/build" -DCMAKE_PREFIX_PATH="$scratch/$1"
    cmake --build "$1/build" --target queens
    [[ $("$1/build/queens") == *'92 solutions' ]]
}

echo "== an installed tree that has been moved"
cp -r "$source/examples" examples
cmake --install "$build" --prefix "$scratch/first"
mv first moved
check_tree moved

echo "== the same where pugixml is not installed"
echo 'set(GAVOTTE_PUGIXML_LIBRARY "" CACHE FILEPATH "")' >no-pugixml.cmake
cmake -S examples -B bare -C no-pugixml.cmake -DCMAKE_PREFIX_PATH="$scratch/moved" | grep 'needs pugixml'
cmake --build bare --target leetcode37

echo "== its completion"
# shellcheck disable=SC1091,SC2034
completions() {
    . moved/share/bash-completion/completions/gavotte
    COMP_WORDS=(gavotte "$@") COMP_CWORD=$#
    _gavotte moved/bin/gavotte "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
    echo "${COMPREPLY[*]}"
}
[[ $(completions s) == 'sudoku solve' ]]
[[ $(completions pack --di) == --distinct ]]
[[ $(completions sudoku --to p) == pretty ]]

if command -v dpkg-deb >/dev/null; then
    echo "== the Debian package"
    cpack --config "$build/CPackConfig.cmake" -B packages
    dpkg-deb --extract packages/gavotte_*.deb unpacked
    check_tree unpacked/usr
    for library in boost pugixml nlohmann stdc++; do
        grep -qi copyright unpacked/usr/share/doc/gavotte/notices/*"$library"*
    done
    dpkg-deb --field packages/gavotte_*.deb Depends | grep 'libc6 (>= '
fi

echo "== FetchContent from git, with none of the optional dependencies"
mkdir origin user
cp -r "$source"/{CMakeLists.txt,lib} origin
git -C origin init --quiet --initial-branch=main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@localhost commit --quiet --message=test
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)
include(FetchContent)
FetchContent_Declare(gavotte GIT_REPOSITORY "file://$scratch/origin" GIT_TAG main)
FetchContent_MakeAvailable(gavotte)
add_executable(queens ../examples/queens.cpp)
target_link_libraries(queens PRIVATE gavotte::gavotte)
END
cmake -S user -B user/build -DGAVOTTE_USE_{CADICAL,PUGIXML}=OFF --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,nlohmann_json,MPI}=ON
cmake --build user/build --parallel 2
[[ $(user/build/queens) == *'92 solutions' ]]
