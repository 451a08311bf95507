# What `tools/package --windows` runs.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/tools/windows/libraries.sh"
source "$root/tools/windows/wine.sh"

folder=$root/build-windows
libraries=(qt6-base curl libzip libcsv fmtlib utf8proc)
# Their DLLs or headers are used as Debian has built them.
ready_made=(gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 libboost1.74-dev libcli11-dev nlohmann-json3-dev)

# Usage: add_with_dlls FILE FOLDER
# A DLL that is in none of the folders is part of Windows.
add_with_dlls() {
    local name place
    x86_64-w64-mingw32-strip -o "$2/${1##*/}" "$1"
    for name in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^\tDLL Name: //p'); do
        while read -r place; do
            if [[ -f $place/$name && ! -f $stage/$name ]]; then add_with_dlls "$place/$name" "$stage"; fi
        done < <(dll_folders)
    done
}

# As web pages, which open with a double click.
add_manual() {
    local page
    mkdir -p "$stage/docs"
    cp "$root"/docs/*.png "$stage/docs"
    for page in README.md CHANGELOG.md $(cd "$root" && echo docs/*.md); do
        sed -E 's/\]\(([a-z/-]+)\.md/](\1.html/g' "$root/$page" |
            pandoc --from gfm --standalone --variable maxwidth=60em --variable fontsize=16px --variable mainfont=sans-serif \
                --metadata lang=en --metadata pagetitle="$(sed -n '1s/^# //p' "$root/$page")" --output "$stage/${page%.md}.html"
    done
}

add_licences() {
    local licences=$stage/licences name
    mkdir "$licences"
    cp -r "$windows_prefix/built/qt6-base/LICENSES" "$licences/qt6-base"
    # Debian's notes refer to these.
    cp -rL /usr/share/common-licenses "$licences"
    {
        echo "Warpline uses these libraries, from the Debian packages of the same names and versions, which have"
        echo "their sources. Qt and libcsv are under the LGPL: their DLLs may be replaced by your own builds."
        echo
        for name in "${libraries[@]}"; do
            cp "$windows_prefix/built/$name/copyright" "$licences/$name.txt"
            echo "$name $(cat "$windows_prefix/built/$name/version")"
        done
        for name in "${ready_made[@]}"; do
            cp "/usr/share/doc/$name/copyright" "$licences/$name.txt"
            dpkg-query -W -f='${Package} ${Version}\n' "$name"
        done
    } >"$licences/README.txt"
}

require "${windows_packages[@]}" qt6-base-dev pandoc zip unzip xvfb xauth fonts-dejavu-core
windows_core_libraries
windows_qt
build "$folder" "warpline warpline-planner" "${cross_options[@]}" "${host_qt_options[@]}" WARPLINE_GUI=ON

name=warpline-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$folder/CMakeCache.txt")-windows
stage=$folder/$name
rm -rf "$stage" "$stage.zip"
mkdir -p "$stage/platforms"
add_with_dlls "$folder/bin/warpline.exe" "$stage"
add_with_dlls "$folder/bin/warpline-planner.exe" "$stage"
add_with_dlls "$windows_prefix/plugins/platforms/qwindows.dll" "$stage/platforms"
add_manual
add_licences
(cd "$folder" && zip -qr "$name.zip" "$name")
rm -rf "$stage"

start_wine
cd "$scratch"
unzip -q "$stage.zip" -d 'Süd Игра'
cd 'Süd Игра'
wine "$name/warpline.exe" fuel --engine transwarp --warp 9 --mass 370 --fuel 3 --to 25,0 | grep "with an empty tank" >&2
# Wine's desktop was started without a display, and keeps to that.
wineserver --kill
xvfb-run --auto-servernum timeout 120 wine "$name/warpline-planner.exe" --screenshot planner.png
test -s planner.png
echo "$stage.zip"
