#!/usr/bin/env bash
# Drives real pages in headless Chromium.   usage: page_test.sh PROGRAM SOURCE_DIRECTORY
set -euo pipefail
gavotte=$1 source=$2
command -v chromium >/dev/null || { echo "skipped: there is no chromium"; exit 77; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# check_page WHAT_THE_LAST_STEP_SHOWS ARGUMENTS...
check_page() {
    "$gavotte" "${@:2}" --quiet --html page.html >/dev/null
    { echo '<script type="module">'; cat "$source/tests/teach/page_test.js"; echo '</script>'; } >>page.html
    local report
    report=$(chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
        --user-data-dir=profile --window-size=1280,720 --dump-dom "file://$scratch/page.html" 2>/dev/null |
        sed -n 's/^<pre id="report">\(.*\)<\/pre>.*/\1/p')
    [[ $report == "$1" ]] || { echo "gavotte ${*:2}: expected '$1', but got '$report'"; exit 1; }
}

puzzle=$(cat "$source/examples/hard.txt")
check_page "$("$gavotte" sudoku "$puzzle")" sudoku "$puzzle"
check_page "$("$gavotte" pack --board 3x20 --pieces pentominoes | tr -d '\n')" \
    pack --board 3x20 --pieces pentominoes

# Names that are markup, with colours and a multiplicity.
cat >names.dlx <<'END'
2|</script><img/src=x> b | x
</script><img/src=x> x:1
</script><img/src=x> b x:2
</script><img/src=x> x:2
b
END
check_page '{&lt;/script&gt;&lt;img/src=x&gt; b x:2}{&lt;/script&gt;&lt;img/src=x&gt; x:2}' solve names.dlx
