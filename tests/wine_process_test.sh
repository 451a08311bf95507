#!/bin/bash
# Usage: wine_process_test.sh WARPLINE.EXE
# What only a real process shows on Windows: its arguments, its streams, its console and Ctrl-C.
set -u
export program=$1
tables=$(cd "$(dirname "$0")/../tables" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

warpline() { wine "$program" "$@"; }

mkdir 'Süd Игра'
[[ $(warpline table generate -o 'Süd Игра\表.dat') == *'Süd Игра\表.dat'* ]] || fail "a path must be shown in UTF-8"
cmp -s 'Süd Игра/表.dat' "$tables/disttabl.dat" || fail "the table must be the same, under its own name"

echo old >real.dat
ln -s real.dat link.dat
warpline table generate -o link.dat >/dev/null
[[ -L link.dat ]] && cmp -s real.dat "$tables/disttabl.dat" || fail "a symbolic link must be written through"

warpline table plot -o plot.svg >/dev/null
warpline table plot -o - 2>/dev/null | cmp -s - plot.svg || fail "standard output must carry bytes unchanged"
rows=$'engine,warp,mass,fuel,dx,dy,note\r\n9,9,370,3,25,0,"\x1a"\r\n9,9,370,3,30,0,b'
[[ $(warpline batch - <<<"$rows" | tail -n 1) == 9,9,370,3,30,0,b,22,0,0 ]] ||
    fail "standard input must not end at a Ctrl-Z"

# `script` lends a terminal, which Wine makes a console with a Western code page.
[[ $(script -qc 'wine "$program" fleet Игра' /dev/null </dev/null) == *Игра:* ]] ||
    fail "a console must show every letter"

mkdir out
for delay in 0.05 0.1 0.13 0.16 0.2 0.25; do
    timeout -s INT $delay wine "$program" table plot -o out/plot.svg >/dev/null 2>&1
    [[ ! -e out/plot.svg ]] || cmp -s out/plot.svg plot.svg || fail "Ctrl-C left half a file"
    rm -f out/plot.svg
    [[ -z $(ls -A out) ]] || fail "Ctrl-C left a draft"
done

exit $((failures > 0))
