#!/usr/bin/env bash
# Builds the libraries that gavotte.exe needs from Debian's source packages, unless that has been
# done already.   usage: build.sh PREFIX
set -euo pipefail
prefix=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Boost's sources must match the headers that are installed.
boost=$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)
recipe=$({ dpkg-query --show "$boost"; cat "$here"/* "$here/../toolchain.cmake"; } | cksum)
[[ $(cat "$prefix/recipe" 2>/dev/null) != "$recipe" ]] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo "building Boost.Program_options, CaDiCaL and pugixml for Windows, in $prefix"
fetch=$here/../../debian-source.sh
"$fetch" "$boost" boost '*/libs/program_options/src/*'
"$fetch" cadical cadical
"$fetch" pugixml pugixml

# Headers suit any system, but their neighbours in /usr/include do not.
mkdir -p "$prefix/include" "$prefix/share/cmake"
ln -sf /usr/include/{boost,nlohmann} "$prefix/include"
cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"

cmake -S "$here" -B build -G Ninja --toolchain "$here/../toolchain.cmake" -DSOURCES="$scratch" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_CXX_FLAGS='-O2 -DNDEBUG' >/dev/null
cmake --build build --target install
echo "$recipe" >"$prefix/recipe"
