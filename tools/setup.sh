# What the scripts in tools/ share: installing packages and building. Everything said here goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

core_packages=(g++ cmake ninja-build libboost-dev libcli11-dev libcsv-dev libfmt-dev nlohmann-json3-dev zlib1g-dev
    libcurl4-openssl-dev ca-certificates libzip-dev libutf8proc-dev)
planner_packages=(qt6-base-dev libgl-dev fonts-dejavu-core)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev openssl)

say() { echo "$*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Usage: require PACKAGE...
require() {
    required=("$@")
    has_apt || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID == 0)); then
        say "Installing ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "These packages are missing, so sudo will be used to install them: ${missing[*]}"
        as_root=(sudo)
    else
        say "Packages are missing. As root, run: apt-get install ${missing[*]}"
        exit 2
    fi
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "The package lists could not be updated; trying those at hand."
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 </dev/null; then
        say "Could not install: ${missing[*]}"
        exit 2
    fi
}

# Usage: fetch_source PACKAGE
# Unpacks a source package into ./source. The list of archives is a private one, so the system's stays as it is.
fetch_source() {
    mkdir -p apt/lists/partial apt/parts apt/cache
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' | sort -u >apt/sources.list
    local apt=(apt-get -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "$1"
    dpkg-source --extract ./*.dsc source
}

# Usage: configure FOLDER NAME=VALUE...
# Runs CMake unless the folder already has these options. The planner stays off until it is asked for.
configure() {
    local folder=$1 cache=$1/CMakeCache.txt option first_time=() stale=
    shift
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache" || [[ ! -f $folder/cmake_install.cmake ]]; then
        first_time=(--fresh -DWARPLINE_GUI=OFF)
        command -v ninja >/dev/null && first_time+=(-G Ninja)
        stale=yes
    fi
    for option in "$@"; do
        grep -qs "^${option%%=*}:[A-Z]*=${option#*=}\$" "$cache" || stale=yes
    done
    if [[ $stale ]] && ! cmake -S "$root" -B "$folder" "${first_time[@]}" "${@/#/-D}" --log-level=WARNING >&2; then
        rm -f "$folder/cmake_install.cmake"
        say "Warpline needs a C++20 compiler, CMake 3.25, and your system's equivalents of these Debian packages:"
        say "  ${required[*]}"
        exit 2
    fi
}

# Usage: build FOLDER "TARGET..." NAME=VALUE...
# Says nothing if all is up to date. Scripts that run side by side take turns.
build() {
    local folder=$1 targets=$2
    shift 2
    mkdir -p "$folder"
    (
        if command -v flock >/dev/null; then flock 9; fi
        configure "$folder" "$@"
        cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target $targets 2>&1 |
            { grep --line-buffered -v -e 'Re-checking globbed' -e 'no work to do' || true; } >&2 || exit 2
    ) 9>"$folder/.lock" </dev/null
}
