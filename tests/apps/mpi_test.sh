#!/usr/bin/env bash
# gavotte-mpi on this machine.   usage: mpi_test.sh DIRECTORY_OF_THE_PROGRAMS
set -euo pipefail
PATH=$1:$PATH
command -v mpirun gavotte-mpi | grep -c . | grep -qx 2 || { echo "skipped: there is no MPI"; exit 77; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
export OMPI_MCA_btl=self,vader OMPI_MCA_plm_rsh_agent=false

same() {
    echo "== $*"
    diff <(gavotte "$@") <(mpirun -n 3 gavotte-mpi "$@" </dev/null)
}

gavotte pack --board 4x15 --pieces pentominoes --emit-dlx | awk 'NR > 1 { $0 = $0 " |" NR * NR % 97 } 1' >costs.dlx
same solve --count costs.dlx
same solve --all --to ids costs.dlx
same solve --cheapest --limit 3 costs.dlx
same pack --board 3x4x5 --pieces pentominoes
same pack --board 3x3x3 --pieces soma --count --distinct --engine links

echo "== a resumable list belongs in --output"
list=(pack --board 4x15 --pieces pentominoes --all)
mpirun -n 2 gavotte-mpi "${list[@]}" --checkpoint one </dev/null 2>&1 >/dev/null | grep 'use --output'
mpirun -n 2 gavotte-mpi "${list[@]}" --checkpoint two --output list </dev/null
gavotte "${list[@]}" | cmp - list

echo "== a killed job goes on from its checkpoint"
count=(pack --board 6x10 --pieces pentominoes --count --checkpoint saved)
mpirun -n 3 gavotte-mpi "${count[@]}" --engine links --checkpoint-every 0.05 </dev/null >/dev/null 2>&1 &
until grep -qs 'solutions=[1-9]' saved; do sleep 0.05; done
pkill -KILL -P $! || true
wait || true
cp saved copy
[[ $(mpirun -n 2 gavotte-mpi "${count[@]}" </dev/null) == 9356 ]]
mv copy saved
[[ $(gavotte "${count[@]}") == 9356 ]]
