#!/bin/bash
# Usage: install_test.sh BUILD_FOLDER
# Installs into an empty folder, and uses the result as a player and a programmer would.
set -euo pipefail
example=$(cd "$(dirname "$0")/example" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/prefix" >/dev/null
cd "$scratch"
PATH=$scratch/prefix/bin:$PATH

[[ $(warpline tow --hull meteor --engine transwarp --fuel 10 --to 20,0) == "The heaviest tow"* ]]
test -s prefix/share/man/man1/warpline.1

source prefix/share/bash-completion/completions/warpline
COMP_WORDS=(warpline route --max-t)
COMP_CWORD=2
_warpline
[[ ${COMPREPLY[*]} == --max-turns ]]

cmake -S "$example" -B example -DCMAKE_PREFIX_PATH="$scratch/prefix" -G Ninja >/dev/null
cmake --build example >/dev/null
[[ $(example/example) == "needs 29 kt and gets 8 ly" ]]
