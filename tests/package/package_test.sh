#!/usr/bin/env bash
# package_test.sh CASE SOURCE BUILD HAS_WINDOW
# Uses Skerry as its users get it, from a folder outside the checkout.
set -euxo pipefail
source_dir=$2
build_dir=$3
has_window=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

points=("-100,100" "0,100" "100,100")

# The heights and biomes that a command prints must be those of `skerry sample`.
expect_samples() {
  local skerry=$1
  shift
  "$skerry" recipe landmass >world.json
  "$skerry" sample world.json --at "${points[@]}" >expected.jsonl
  "$@" world.json "${points[@]}" >printed.txt
  python3 - <<'PYTHON'
import json
expected = [(point["height"], point["biome"]) for point in map(json.loads, open("expected.jsonl"))]
printed = [(float(height), biome) for height, biome in map(str.split, open("printed.txt"))]
assert len(expected) == 3 and printed == expected, (printed, expected)
PYTHON
}

expect_working_tree() {
  local prefix=$1 skerry=$1/bin/skerry examples=$1/share/doc/skerry/examples libraries flags
  libraries=$(dirname "$(find "$prefix" -name libskerry.so)")

  "$skerry" export landmass -o map.png --size 65
  gdalinfo map.png | grep UInt16
  if [[ $has_window == 1 ]]; then
    desktop-file-validate "$prefix/share/applications/skerry.desktop"
    test -f "$prefix/share/icons/hicolor/scalable/apps/skerry.svg"
  fi

  read -ra flags < <(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs skerry)
  cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$examples/heights.c" "${flags[@]}" -o heights
  expect_samples "$skerry" env LD_LIBRARY_PATH="$libraries" ./heights

  cmake -S "$examples" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build example
  expect_samples "$skerry" example/heights

  LD_LIBRARY_PATH=$libraries python3 "$examples/heights.py" world.json >grid.txt
  python3 - <<'PYTHON'
import json
expected = [point["height"] for point in map(json.loads, open("expected.jsonl"))]
assert list(map(float, open("grid.txt").readline().split())) == expected
PYTHON
}

installed_tree() {
  cmake --install "$build_dir" --prefix "$scratch/first"
  mv first moved
  expect_working_tree "$scratch/moved"
}

deb() {
  cpack --config "$build_dir/CPackConfig.cmake" -G DEB -B packages
  dpkg-deb --field packages/skerry_*.deb Depends | grep libtiff
  dpkg-deb --extract packages/skerry_*.deb root
  expect_working_tree "$scratch/root/usr"
}

tarball() {
  cpack --config "$build_dir/CPackConfig.cmake" -G TGZ -B packages
  mkdir unpacked
  tar -xf packages/skerry-*.tar.gz -C unpacked --strip-components=1
  expect_working_tree "$scratch/unpacked"
}

# Unoptimised and without SIMD, the library still gives the same bits.
subdirectory() {
  local hidden=() package
  for package in CLI11 glfw3 hwy OpenEXR OpenGL OpenSSL PNG TIFF ZLIB; do
    hidden+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
  done
  cmake -S "$source_dir/docs/examples" -B game -G Ninja --no-warn-unused-cli "${hidden[@]}" \
    -DSKERRY_SOURCE="$source_dir" -DSKERRY_SIMD=OFF
  cmake --build game --parallel 2
  test ! -e game/skerry/skerry
  expect_samples "$build_dir/skerry" game/heights
}

"$1"
