#!/usr/bin/env bash
# native.sh PLATFORM: the library, its header and its notices, as a folder in dist/PLATFORM.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/library.sh"

platform=$1
output=$root/dist/$platform
build_library "$platform"
mkdir -p "$output/lib"
cp "$packages/$platform"/lib/* "$output/lib"
cp -r "$headers" "$output"
write_notices "$output/LICENSES.txt"
case $platform in
  windows) cp "$packages/windows/skerry.dll.a" "$output/lib/libskerry.dll.a" ;;
  macos) echo "This library was built on Linux, and has never been run." >"$output/UNTESTED.txt" ;;
esac
