#!/usr/bin/env bash
# Unpacks the sources of a Debian package, for a system that Debian has not compiled it for.
# usage: debian-source.sh PACKAGE NEW_FOLDER [PATTERN]
set -euo pipefail
package=$1 folder=$2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# It asks the mirrors that apt already uses, but keeps its own lists, so the system's stay as they are.
fetch() (
    cd "$scratch"
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016  # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Codename: $codename" | sort -u >sources.list
    mkdir -p lists/partial empty
    apt=(apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list"
        -o Dir::Etc::SourceParts="$scratch/empty" -o Dir::State::Lists="$scratch/lists"
        -o Dir::Cache="$scratch/empty")
    # apt downloads as a user of its own, who must be let in.
    if ((EUID == 0)); then chown -R _apt .; fi
    "${apt[@]}" update && "${apt[@]}" source --download-only "$package" >/dev/null
)

if ! fetch; then
    echo "the sources of $package could not be fetched; does \`apt-get update\` work?" >&2
    exit 2
fi
mkdir "$folder"
tar --extract --file "$scratch"/*.orig.tar.?z --directory "$folder" --strip-components 1 --wildcards "${@:3}"
