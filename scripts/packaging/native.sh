#!/usr/bin/env bash
# native.sh PLATFORM: the library, its header and its notices in dist/PLATFORM. For linux and windows
# the program joins them, and all of it is packed for download.
set -euo pipefail
# shellcheck source=scripts/packaging/program.sh
source "$(dirname "$(readlink -f "$0")")/program.sh"

platform=$1
output=$root/dist/$platform
name=skerry-$version-$platform-x86_64
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# copy_manual FOLDER
copy_manual() {
  mkdir -p "$1"
  tar -C "$root" --exclude=__pycache__ -c README.md LICENSE docs | tar -C "$1" -x
}

package_for_linux() {
  install -D "$packages/linux/build/skerry/skerry" "$output/bin/skerry"
  install -Dm 644 -t "$output/share/applications" "$root/assets/desktop/skerry.desktop"
  install -Dm 644 -t "$output/share/icons/hicolor/scalable/apps" "$root/assets/desktop/skerry.svg"
  copy_manual "$output/share/doc/skerry"
  mv "$output/LICENSES.txt" "$output/share/doc/skerry"
  cp -r "$output" "$scratch/$name"
  tar -C "$scratch" --sort=name --owner=0 --group=0 --numeric-owner -czf "$output/$name.tar.gz" "$name"

  install_packages deb
  [[ -f $root/build/CMakeCache.txt ]] || configure "$root/build"
  build "$root/build" skerry skerry_runtime
  cpack --config "$root/build/CPackConfig.cmake" -G DEB -B "$scratch/deb" >&2
  cp "$scratch"/deb/*.deb "$output"
}

package_for_windows() {
  install_packages installer
  cp "$packages"/windows/build/skerry/*.exe "$output"
  copy_manual "$output"
  cp -r "$output" "$scratch/$name"
  (cd "$scratch" && zip -qrX "$output/$name.zip" "$name")

  # The uninstaller removes only what was installed, deepest first.
  # shellcheck disable=SC2016 # NSIS expands it.
  (cd "$scratch/$name" && find . -mindepth 1 -depth -printf '%y %P\n') | tr / \\\\ |
    sed -E 's/^f (.*)/Delete "$INSTDIR\\\1"/; s/^d (.*)/RMDir "$INSTDIR\\\1"/' >"$scratch/removals.nsh"
  makensis -V2 -WX -DVERSION="$version" -DTREE="$scratch/$name" -DREMOVALS="$scratch/removals.nsh" \
    -DICON="$root/assets/desktop/skerry.ico" -DOUTPUT="$output/$name-setup.exe" \
    "$root/scripts/packaging/installer.nsi"
}

build_library "$platform"
mkdir -p "$output/lib"
cp "$packages/$platform"/lib/* "$output/lib"
cp -r "$headers" "$output"
case $platform in
  linux | windows)
    [[ $platform == linux ]] || cp "$packages/windows/skerry.dll.a" "$output/lib/libskerry.dll.a"
    build_program "$platform"
    write_program_notices "$platform" "$output/LICENSES.txt"
    "package_for_$platform"
    ;;
  *) write_notices "$output/LICENSES.txt" ;;
esac
[[ $platform != macos ]] ||
  echo "This library was built on Linux, and has never been run." >"$output/UNTESTED.txt"
