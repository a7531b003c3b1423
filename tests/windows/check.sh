#!/usr/bin/env bash
# check.sh commands|window|installer [CTEST_ARGS]
# Runs the tests against dist/windows under Wine. scripts/check-packages calls it.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/../../scripts/packaging/library.sh"

part=$1
shift
install_packages program test windows
use_toolchain windows
scratch=$(mktemp -d)
user=$(id -un)
package=$root/dist/windows/skerry-$version-windows-x86_64
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export LC_ALL=C.UTF-8
wine=/usr/lib/wine/wine64
server=/usr/lib/wine/wineserver

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
screen=$!
trap '"$server" -k || true; kill $screen; rm -rf "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY

"$wine" winecfg -v win10 2>/dev/null
"$server" -w
unzip -q "$package.zip" -d "$scratch"
programs=$scratch/${package##*/}

# write_launcher NAME PROGRAM [ASSIGNMENT...] makes a command of a Windows program.
write_launcher() {
  mkdir -p "$scratch/bin"
  printf '#!/bin/sh\nexec /usr/bin/env LC_ALL=C.UTF-8 %s %s "%s" "$@"\n' "${*:3}" "$wine" "$2" \
    >"$scratch/bin/$1"
  chmod +x "$scratch/bin/$1"
}

# There is no GDAL for Windows here, so its programs' names lead to the host's.
build_helpers() {
  local name
  mkdir "$scratch/gdal"
  for name in gdal_bridge hold_file copy_text; do
    "$cxx" "${target_flags[@]}" -std=c++20 -municode -static -s \
      "$root/tests/windows/helpers/$name.cpp" -o "$scratch/gdal/$name.exe"
  done
  for name in gdalbuildvrt gdalinfo gdalsrsinfo gdaltransform gdalwarp gdal_translate; do
    ln "$scratch"/gdal/{gdal_bridge,$name}.exe
  done
  # OSGeo4W has this one as a script.
  printf '@gdal_bridge gdal_fillnodata.py %%*\r\n' >"$scratch/gdal/gdal_fillnodata.bat"
  for name in hold_file copy_text; do write_launcher $name "$scratch/gdal/$name.exe"; done
  export WINEPATH=Z:$scratch/gdal SKERRY_UNDER_WINE=$scratch/bin
  configure "$root/build" -DSKERRY_TESTS=ON
}

run_ctest() {
  ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
}

check_commands() {
  build_helpers
  build "$root/build" {cli,frozen,lab_commands,windows}_test
  # Windows always has a display, which these tests take away.
  write_launcher skerry "$programs/skerry.exe" DISPLAY="$DISPLAY"
  "$server" -p
  "$wine" wineboot 2>/dev/null
  # Wine itself needs more address space than those tests allow.
  local left_out=(--exclude-regex '^cli\.LimitsUnderAMemoryCap\.On')
  local status=0
  "$root/build/tests/windows_test" --gtest_brief=1 || status=1
  run_ctest --tests-regex '^(cli\.|frozen\.Promises|lab_commands\.)' "${left_out[@]}" "$@" || status=1
  return $status
}

check_window() {
  build_helpers
  write_launcher skerry "$programs/skerry.exe"
  write_launcher skerry-explorer "$programs/skerry-explorer.exe"
  run_ctest --tests-regex '^ui\.' "$@"
}

registry() {
  "$wine" reg "$@" | tr -d '\r'
}

user_path() {
  registry query 'HKCU\Environment' /v Path | sed -n 's/.*REG_[A-Z_]*SZ *//p'
}

expect_imports() {
  local program=$1 subsystem=$2 table
  table=$("${ar%ar}objdump" -p "$program")
  grep -q "^Subsystem.*$subsystem" <<<"$table"
  # Every Windows has these.
  test -z "$(sed -n 's/.*DLL Name: //p' <<<"$table" |
    grep -viEx '(advapi32|bcrypt|gdi32|imm32|kernel32|msimg32|msvcrt|ole32|opengl32|shell32|shlwapi|user32)\.dll')"
}

check_installer() {
  set -x
  local home=$WINEPREFIX/drive_c/users/$user before='%USERPROFILE%\tools;C:\Other Tools' long
  local folder=$home/AppData/Local/Programs/Skerry settings=$home/AppData/Roaming/Skerry
  local shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Skerry.lnk"
  local key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Skerry'
  local listed="C:\\users\\$user\\AppData\\Local\\Programs\\Skerry"
  cd "$scratch"
  expect_imports "$programs/skerry.exe" CUI
  expect_imports "$programs/skerry-explorer.exe" GUI
  registry add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$before" /f

  # The second time is an upgrade.
  for _ in 1 2; do
    "$wine" "$package-setup.exe" /S
    diff -r --exclude uninstall-skerry.exe "$programs" "$folder"
    [[ -s $shortcut && $(user_path) == "$before;$listed" ]]
  done
  registry query "$key" | grep "DisplayVersion.*$version"
  grep -q "Mozilla Public License" "$folder/LICENSES.txt"
  "$server" -w
  "$wine" cmd /c skerry export island -o map.png --size 65
  gdalinfo map.png | grep UInt16
  "$wine" "$folder/skerry-explorer.exe" perlin &
  xdotool search --sync --onlyvisible --name '^perlin - Skerry$' mousemove --window %1 300 300
  if "$wine" "$package-setup.exe" /S; then false "It must not upgrade a program that runs"; fi
  diff -r --exclude uninstall-skerry.exe "$programs" "$folder"
  until [[ -f $settings/settings.json ]]; do xdotool key ctrl+q sleep 1; done
  wait $!

  echo mine >"$folder/docs/notes.txt"
  "$wine" "$folder/uninstall-skerry.exe" /S
  "$server" -w
  [[ $(find "$folder" -mindepth 1 -printf '%P ') == "docs docs/notes.txt " ]]
  [[ ! -e $shortcut && -f $settings/settings.json && $(user_path) == "$before" ]]
  test -z "$(registry query "$key" 2>/dev/null | grep DisplayName)"

  long=$(printf 'C:\\folder%d;' {1..200})
  registry add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$long" /f
  "$wine" "$package-setup.exe" /S
  [[ $(user_path) == "$long" ]]
  set +x
}

"check_$part" "$@"
