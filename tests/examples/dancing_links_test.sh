#!/usr/bin/env bash
# The tutorial's program walks the same tree as the `links` engine.
# usage: dancing_links_test.sh EXAMPLE GAVOTTE SOURCE_DIRECTORY
set -euo pipefail
example=$1 gavotte=$2 source=$3

fail() { echo "$*"; exit 1; }

judged=$source/examples/judge-input.txt
[[ $("$example" <"$judged") == "$("$gavotte" sudoku --judge huawei "$judged")" ]] || fail "it fails the judge"

# Without its last rows, a puzzle has many solutions, in an order that shows the choice of items.
for seed in {1..12}; do
    puzzle=$("$gavotte" generate --seed "$seed")
    puzzle=$(printf '%s%027d' "${puzzle:0:54}" 0 | tr . 0)
    listed=$("$example" 200 <<<"$puzzle")
    [[ $(grep -c . <<<"$listed") == 1800 ]] || fail "$puzzle has too few solutions"
    [[ $listed == "$("$gavotte" sudoku --engine links --limit 200 --to spaced "$puzzle")" ]] ||
        fail "the solutions of $puzzle come in another order"
done

[[ $(printf '55%079d' 0 | "$example") == 'no solution' ]] || fail "it solves a clash"
[[ $(echo '1 2 x' | "$example" 2>&1 || echo "status $?") == $'r1c3 needs a digit from 0 to 9\nstatus 2' ]] ||
    fail "it takes bad input"
