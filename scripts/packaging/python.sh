# shellcheck shell=bash
# python.sh                  writes a wheel for each platform to dist/python.
# python.sh LIBRARY FOLDER   writes one to FOLDER, around a library that was built for this machine.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/library.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"
binding=$root/src/bindings/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tags_of() {
  case $1 in
    linux) echo manylinux2014_x86_64 manylinux_2_17_x86_64 ;;
    windows) echo win_amd64 ;;
    macos) echo macosx_11_0_universal2 ;;
    host) echo "linux_$(uname -m)" ;;
  esac
}

# write_wheel PLATFORM LIBRARY FOLDER. With ctypes, one wheel suits every version of Python.
write_wheel() {
  local platform=$1 tree=$scratch/$1 tag
  local facts=$tree/skerry-$version.dist-info
  mkdir -p "$tree/skerry" "$facts"
  cp "$binding"/skerry/{*.py,py.typed} "$tree/skerry"
  cp -L "$2" "$tree/skerry/$(basename "$(shared_library "$platform")")"
  write_notices "$facts/LICENSE"
  {
    sed "s/@VERSION@/$version/" "$binding/METADATA.in"
    page_alone python.md
  } >"$facts/METADATA"
  {
    printf '%s\n' "Wheel-Version: 1.0" "Generator: skerry" "Root-Is-Purelib: false"
    for tag in $(tags_of "$platform"); do echo "Tag: py3-none-$tag"; done
  } >"$facts/WHEEL"
  /usr/bin/python3 -m wheel pack "$tree" --dest-dir "$3" >/dev/null
}

if (($# == 2)); then
  write_wheel host "$1" "$2"
  exit
fi
install_packages python
for platform in "${platforms[@]}"; do
  build_library "$platform"
  write_wheel "$platform" "$(shared_library "$platform")" "$root/dist/python"
done
