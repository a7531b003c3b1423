#!/usr/bin/env bash
# Writes dist/godot: the add-on as a folder and as a zip, and a demo project that holds it.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/library.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

binding=$root/src/bindings/godot
interface=$packages/godot
out=$root/dist/godot
addon=$out/addons/skerry
declare -A endings=([linux]=so [windows]=dll [macos]=dylib)
flags=(-std=c++20 -O2 -fPIC -fvisibility=hidden "-isystem$interface"
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Werror)

# shellcheck disable=SC2034 # install_packages reads it.
godot_packages=(zip unzip xvfb xauth)
install_packages godot
unpack_godot
mkdir -p "$interface" "$addon/bin"
(cd "$interface" && run_godot --headless --quiet --dump-gdextension-interface >/dev/null)

cp -r "$binding/addon/." "$addon"
sed -i "s/@VERSION@/$version/" "$addon/plugin.cfg"
for platform in "${platforms[@]}"; do
  # The extension always holds its own library.
  [[ $platform != host ]] || platform=linux
  build_library "$platform"
  link_module "$platform" "$addon/bin/skerry.$platform.${endings[$platform]}" skerry_godot_start \
    "${flags[@]}" "$binding"/native/*.cpp
done
write_notices "$addon/LICENSE.txt"

cp -r "$binding/demo" "$out"
cp -r "$out/addons" "$out/demo"
(cd "$out" && zip -qrX "skerry-godot-$version.zip" addons)
