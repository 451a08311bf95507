# Builds the libraries for Windows from Debian's source packages, once, into the user's cache.
# Needs setup.sh.

windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/warpline/windows
windows_prefix=$windows_cache/prefix
# Without its preloader, Wine now and then finds its heap where Windows has fixed addresses, and does not start.
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev cmake ninja-build
    libboost-dev libcli11-dev nlohmann-json3-dev librsvg2-bin icoutils wine wine64 wine64-preloader)
cross_options=(CMAKE_TOOLCHAIN_FILE="$root/tools/windows/toolchain.cmake" CMAKE_FIND_ROOT_PATH="$windows_prefix")
host_qt_options=(QT_HOST_PATH=/usr QT_HOST_PATH_CMAKE_DIR="/usr/lib/$(uname -m)-linux-gnu/cmake")

# One to a line. The compiler has to be installed first.
dll_folders() { printf '%s\n' "$windows_prefix/bin" /usr/x86_64-w64-mingw32/lib /usr/lib/gcc/x86_64-w64-mingw32/*-posix; }

# Usage: with_cmake NAME=VALUE...
with_cmake() {
    cmake -S source -B build -G Ninja "${cross_options[@]/#/-D}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$windows_prefix" "${@/#/-D}"
    cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install build
}

# libcsv is one file, and its own build does not make a DLL.
with_one_file() {
    mkdir -p "$windows_prefix"/{bin,include,lib}
    x86_64-w64-mingw32-gcc-posix -O2 -shared source/libcsv.c -o "$windows_prefix/bin/libcsv.dll" \
        -Wl,--out-implib,"$windows_prefix/lib/libcsv.dll.a"
    cp source/csv.h "$windows_prefix/include"
}

# Usage: library PACKAGE RECIPE [ARGUMENT...]
# Does nothing if the package was built in this way before.
library() {
    local package=$1 work=$windows_cache/work/$1 record=$windows_prefix/built/$1
    shift
    [[ $(cat "$record/recipe" 2>/dev/null) != "$*" ]] || return 0
    say "Building $package for Windows, once. The log is $work.log"
    rm -rf "$work" "$record"
    mkdir -p "$work" "$record"
    (
        trap '(($? == 0)) || tail -n 30 "$work.log" >&3' EXIT
        cd "$work"
        fetch_source "$package"
        "$@"
        cp source/debian/copyright "$record"
        if [[ -d source/LICENSES ]]; then cp -r source/LICENSES "$record"; fi
        dpkg-parsechangelog --file source/debian/changelog --show-field Version >"$record/version"
    ) 3>&2 >"$work.log" 2>&1 </dev/null
    echo "$*" >"$record/recipe"
    rm -rf "$work"
}

windows_core_libraries() {
    # Links, because /usr/include itself would put Linux's C library before MinGW's.
    mkdir -p "$windows_prefix"/{include,share/cmake}
    ln -sfn -t "$windows_prefix/include" /usr/include/{boost,CLI,nlohmann}
    ln -sfn -t "$windows_prefix/share/cmake" /usr/share/cmake/{CLI11,nlohmann_json}
    # Configuring curl is long work for one processor.
    library curl with_cmake CURL_USE_SCHANNEL=ON HTTP_ONLY=ON ENABLE_UNICODE=ON BUILD_{CURL_EXE,TESTING}=OFF \
        CURL_USE_{LIBPSL,LIBSSH2}=OFF &
    local curl=$!
    library fmtlib with_cmake FMT_DOC=OFF FMT_TEST=OFF
    library libcsv with_one_file
    library utf8proc with_cmake BUILD_SHARED_LIBS=ON
    library libzip with_cmake BUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF ENABLE_{BZIP2,LZMA,WINDOWS_CRYPTO}=OFF
    wait $curl
}

windows_test_libraries() { library googletest with_cmake; }

# Debian's source lacks the header that tablet events need.
windows_qt() {
    library qt6-base with_cmake "${host_qt_options[@]}" INPUT_opengl=no QT_BUILD_{EXAMPLES,TESTS}=OFF \
        FEATURE_{tabletevent,sql,dbus,network,xml,concurrent,jpeg,gif,vulkan,pkg_config}=OFF
}
