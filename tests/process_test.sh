#!/bin/bash
# Usage: process_test.sh WARPLINE SANITIZED
# What only a real process shows: signals, full disks, closed pipes and memory caps.
set -u
warpline=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# Usage: refuses CAUSE COMMAND...
refuses() {
    local cause=$1 message
    shift
    message=$("$@" 2>&1 >/dev/null)
    [[ $? == 2 && $message == *"$cause"* ]] || fail "$* should say '$cause', but said '$message'"
}

capped() (
    # The sanitizers reserve terabytes of addresses.
    [[ $sanitized == ON ]] || ulimit -v 1048576
    exec "$warpline" "$@"
)
sanitized=$2

on_tiny_disk() (
    ulimit -f 1
    exec "$warpline" "$@"
)

to_full_device() { "$warpline" "$@" >/dev/full; }

endless_rows() {
    echo engine,warp,mass,fuel,dx,dy
    yes 9,9,370,3,25,0
}

mkdir out
echo old >out/table.dat
refuses "cannot write" on_tiny_disk table generate -o out/table.dat
[[ $(cat out/table.dat) == old && $(ls -A out) == table.dat ]] || fail "a failed write must leave the old file alone"

"$warpline" set demo --ship 1 --warp 3 --save plan.warpline >/dev/null 2>&1
cp plan.warpline first.warpline
refuses "cannot write" on_tiny_disk route --game demo --ship 3 --to Quillon --save plan.warpline
cmp -s plan.warpline first.warpline || fail "a failed save must leave the plan alone"
for delay in 0.002 0.004 0.006 0.008 0.01 0.015 0.02 0.04; do
    (timeout -s KILL $delay "$warpline" set demo --ship 2 --fcode "${delay: -3}" --save plan.warpline; true) >/dev/null 2>&1
    for file in plan.warpline plan.warpline.bak; do
        [[ $("$warpline" orders $file 2>&1) == *"Warp 3"* ]] || fail "a kill during a save has cost $file"
    done
done
"$warpline" set demo --ship 2 --warp 1 --save plan.warpline >/dev/null 2>&1
! compgen -G '.warpline-*' >/dev/null || fail "a save must clear away the drafts of killed ones"

"$warpline" table generate -o whole.dat >/dev/null
ln -s /dev/stdout to-stdout
for name in - /dev/stdout /dev/fd/1 to-stdout; do
    echo old >log
    "$warpline" table generate -o "$name" >>log 2>/dev/null
    cmp -s log <(echo old && cat whole.dat) || fail "-o $name must append the table, and nothing else"
done
[[ ! -e ./- ]] || fail "-o - must not make a file"
echo old >log
"$warpline" table generate -o /dev/fd/3 3>>log >/dev/null
cmp -s log <(echo old && cat whole.dat) || fail "a file that the shell opened must not be replaced"

if [[ -c /dev/full ]]; then
    refuses "cannot write" to_full_device table generate -o -
    refuses "cannot write" to_full_device distance 3 0
fi

[[ $(endless_rows | "$warpline" batch - | head -n 2 | tail -n 1) == 9,9,370,3,25,0,25,0,0 ]] ||
    fail "batch must stream, and end when its reader does"

"$warpline" table plot -o whole.svg >/dev/null
for delay in 0.01 0.03 0.05 0.07 0.1 0.15; do
    timeout -s INT $delay "$warpline" table plot -o out/plot.svg >/dev/null
    [[ ! -e out/plot.svg ]] || cmp -s out/plot.svg whole.svg || fail "Ctrl-C left half a file"
    rm -f out/plot.svg
    [[ $(ls -A out) == table.dat ]] || fail "Ctrl-C left a draft"
done

refuses "longer than the limit" capped batch - < <(yes 9 | tr -d '\n')
head -c 40000000 /dev/zero | tr '\0' ' ' | gzip -1 >bomb.json
refuses "limit" capped fleet bomb.json
yes '{"a":' | head -n 100000 | tr -d '\n' >deep.json
refuses "levels" capped fleet deep.json

exit $((failures > 0))
