#!/usr/bin/env bash
# Runs a Windows program under Wine, apart from the user's own Wine.   usage: wine.sh PROGRAM ARGS...
set -euo pipefail

export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/gavotte/wine
export WINEDEBUG=-all
# No offers to download .NET or a browser, no entries in the desktop's menu, and no debugger.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
# Wine reads arguments and file names in the locale's encoding.
export LC_ALL=C.UTF-8
unset DISPLAY

# Wine's services take a second to start, so they stay on for five. They are started apart from the
# program, whose pipes they would otherwise hold open.
mkdir -p "$WINEPREFIX"
flock --close "$WINEPREFIX" sh -c 'if wineserver -p5; then wineboot; fi' </dev/null &>/dev/null

exec wine "$@"
