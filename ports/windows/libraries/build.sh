#!/usr/bin/env bash
# Builds the libraries that gavotte.exe needs from Debian's source packages, unless that has been
# done already.   usage: build.sh PREFIX
set -euo pipefail
prefix=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

fail() { echo "$*" >&2; exit 2; }

# Boost's sources must match the headers that are installed.
boost=$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)
recipe=$({ dpkg-query --show "$boost"; cat "$here"/* "$here/../toolchain.cmake"; } | cksum)
[[ $(cat "$prefix/recipe" 2>/dev/null) != "$recipe" ]] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# It asks the mirrors that apt already uses, but keeps its own lists, so the system's stay as they are.
fetch() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016  # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Codename: $codename" | sort -u >sources.list
    mkdir -p lists/partial empty
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list"
        -o Dir::Etc::SourceParts="$scratch/empty" -o Dir::State::Lists="$scratch/lists"
        -o Dir::Cache="$scratch/empty")
    # apt downloads as a user of its own, who must be let in.
    if ((EUID == 0)); then chown -R _apt .; fi
    "${apt[@]}" update && "${apt[@]}" source --download-only "$@" >/dev/null
}

# unpack NAME [PATTERN]
unpack() {
    mkdir "$1"
    tar --extract --file "$1"*.orig.tar.?z --directory "$1" --strip-components 1 --wildcards "${@:2}"
}

echo "building Boost.Program_options, CaDiCaL and pugixml for Windows, in $prefix"
fetch "$boost" cadical pugixml ||
    fail "Debian's source packages could not be fetched; does \`apt-get update\` work?"
unpack boost '*/libs/program_options/src/*'
unpack cadical
unpack pugixml

# Headers suit any system, but their neighbours in /usr/include do not.
mkdir -p "$prefix/include" "$prefix/share/cmake"
ln -sf /usr/include/{boost,nlohmann} "$prefix/include"
cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"

cmake -S "$here" -B build -G Ninja --toolchain "$here/../toolchain.cmake" -DSOURCES="$scratch" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_CXX_FLAGS='-O2 -DNDEBUG' >/dev/null
cmake --build build --target install
echo "$recipe" >"$prefix/recipe"
