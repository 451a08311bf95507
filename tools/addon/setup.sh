# What building the script for the Planets.nu client needs. Needs ../setup.sh.
# Emscripten and Node.js come from conda-forge, once, into the user's cache: Debian's Emscripten has no
# std::ranges.

addon_cache=${XDG_CACHE_HOME:-$HOME/.cache}/warpline/addon
addon_tools=$addon_cache/emscripten-4.0.9
addon_folder=$root/build-addon

# Usage: with_addon_tools COMMAND...
# Only for that command, since their linker would take the place of the system's.
with_addon_tools() { PATH=$root/node_modules/.bin:$addon_tools/bin:$PATH "$@"; }

require_addon_tools() {
    if [[ ! -f $addon_tools/complete ]]; then
        if ! command -v micromamba >/dev/null; then
            say "Building the script needs micromamba on the PATH, to install Emscripten. conda-forge has it."
            exit 2
        fi
        say "Installing Emscripten and Node.js in $addon_tools, once. They take 2 GB."
        rm -rf "$addon_tools"
        micromamba create --yes --quiet --prefix "$addon_tools" --override-channels --channel conda-forge \
            emscripten=4.0.9 'nodejs>=22' >&2
        touch "$addon_tools/complete"
    fi
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed"; then
        (cd "$root" && with_addon_tools npm ci --no-audit --no-fund --loglevel=error >&2)
        cp "$root/package-lock.json" "$root/node_modules/.installed"
    fi
}

require_addon_libraries() {
    require cmake ninja-build dpkg-dev libboost-dev libfmt-dev nlohmann-json3-dev
    # Links, because /usr/include itself would put Linux's C library before Emscripten's.
    mkdir -p "$addon_cache/include"
    ln -sfn -t "$addon_cache/include" /usr/include/{boost,fmt,nlohmann}
    if [[ ! -f $addon_cache/utf8proc/source/debian/copyright ]]; then
        rm -rf "$addon_cache/utf8proc"
        mkdir "$addon_cache/utf8proc"
        (cd "$addon_cache/utf8proc" && fetch_source utf8proc) >&2 </dev/null
    fi
}

# Usage: build_addon "MODULE..." [NAME=VALUE...]
# Writes warpline.user.js.
build_addon() {
    require_addon_tools
    require_addon_libraries
    with_addon_tools build "$addon_folder" "$@" WARPLINE_LIBRARIES="$addon_cache" \
        CMAKE_TOOLCHAIN_FILE="$addon_tools/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake"
    with_addon_tools node "$root/tools/addon/bundle.js" "$addon_folder" "$addon_cache"
}
