#!/usr/bin/env bash
# Tests gavotte.exe under Wine.   usage: program_test.sh SOURCE_DIRECTORY GAVOTTE_EXE OBJDUMP
set -euo pipefail
source=$1 exe=$2 objdump=$3
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed"' ERR
cd "$scratch"

# A program and not a function, so that signals reach it.
mkdir bin
printf '#!/usr/bin/env bash\nexec %q %q "$@"\n' "$source/ports/windows/wine.sh" "$exe" >bin/gavotte
chmod +x bin/gavotte
PATH=$scratch/bin:$PATH
cp -r "$source"/tests/samples/stored/* "$source/examples" .

puzzle=3.....2...3...42 solution=3214412324311342

# expect TEXT COMMAND...: the command prints that text, on either stream, and "exit STATUS" after it.
expect() {
    local status=0
    "${@:2}" >printed 2>&1 || status=$?
    echo "exit $status" >>printed
    [[ $(<printed) == *"$1"* ]] || { cat printed; return 1; }
}

wait_until() {
    for _ in {1..600}; do "$@" && return; sleep 0.1; done
    return 1
}

echo "== it needs only the DLLs of Windows itself"
[[ $("$objdump" -p "$exe" | sed -n 's/.*DLL Name: //p' | sort -f | xargs) == \
    'KERNEL32.dll msvcrt.dll SHELL32.dll' ]]

echo "== the commands of 1.0 print the same bytes as on Linux"
known_grid() { grep -A1 " $1 =" "$source/tests/sudoku/known_grids.hpp" | grep -oE '[.0-9]{81}'; }
empty=$(printf '.%.0s' {1..81})
grids=(classic="$(known_grid classic)" several="$(known_grid huawei)"
    impossible="$(known_grid impossible)" empty="$empty" clashing="5.....5${empty:7}")
sed -n '/^\$ /,/^exit /p' "$source/tests/release/commands-1.0.txt" >promised
grep '^\$ ' promised | while read -r line; do
    echo "$line"
    status=0
    env "${grids[@]}" bash -o pipefail -c "${line:2}" </dev/null 2>/dev/null || status=$?
    echo "exit $status"
done >replayed
diff promised replayed

echo "== Ctrl-Z does not end a file or a pipe"
printf '%s\r\n# \x1a\r\n%s\r\n' $puzzle $puzzle >marked
printf '%s\n' $solution $solution >twice
gavotte sudoku marked | cmp - twice
gavotte sudoku < <(cat marked) | cmp - twice

echo "== names and arguments in any script"
name=é-数独-🧩
echo $puzzle >"$name.txt"
gavotte sudoku "$name.txt" --output "$name.out" --html "$name.html" --trace "$name.jsonl"
[[ $(<"$name.out") == "$solution" && -s $name.html && -s $name.jsonl ]]
expect "$name.missing" gavotte sudoku "$name.missing"
expect 'would overwrite' gavotte sudoku "$name.txt" --output "./$name.txt"

echo "== CaDiCaL, pugixml and nlohmann/json are built in"
expect $'2680\nexit 0' gavotte solve --count --engine sat queens-11.dlx
echo "<opensudoku><game data=\"$(known_grid classic | tr . 0)\"/></opensudoku>" >grid.xml
answer=$(known_grid classic_solution)
expect "$answer" gavotte sudoku grid.xml
expect $solution gavotte sudoku <<<"{\"puzzle\": \"\\u0033${puzzle:1}\"}"

echo "== a checkpoint is locked, is saved at Ctrl-C, and is unlocked by a kill"
endless=(gavotte pack --board 14x14 --pieces dominoes.txt --count --engine links --checkpoint "$name")
set -m  # otherwise a job ignores Ctrl-C
"${endless[@]}" --checkpoint-every 3600 2>notes &
wait_until test -s "$name"
cp "$name" first_save
expect 'another search is using' "${endless[@]}" --time-limit 0
kill -INT $!
expect 'exit 3' wait $!
grep -q 'run the same command again' notes
expect 'differ' cmp first_save "$name"
"${endless[@]}" &
wait_until test -e "$name.gavotte-lock"
kill -KILL $!
wait_until test ! -e "$name.gavotte-lock"
expect 'exit 3' "${endless[@]}" --time-limit 0

echo "== a list that is stopped and resumed skips and repeats nothing"
list=(gavotte pack --board 6x8 --pieces dominoes.txt --all --engine links)
"${list[@]}" --output whole
spells=1
until "${list[@]}" --output "$name.list" --checkpoint saved --time-limit "$((spells * 20))e-3"; do
    (($? == 3 && ++spells < 100))
done 2>/dev/null
((spells > 1))
cmp whole "$name.list"
