# Runs Windows programs under Wine, apart from the user's own Wine setup.

# Sets up a new prefix in $scratch. Both are gone when the script ends.
start_wine() {
    scratch=$(mktemp -d)
    # Without the overrides Wine would offer downloads, and add to the desktop's menus.
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
        LC_ALL=C.UTF-8
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
    mkdir "$WINEPREFIX"
    # The server stays up, since starting it for each program would take seconds.
    { wineserver --persistent && wine wineboot --init; } >/dev/null 2>&1 </dev/null
}
