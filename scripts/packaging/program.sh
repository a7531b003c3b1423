# shellcheck shell=bash
# The self-contained program, for linux or windows.

# shellcheck source=scripts/packaging/library.sh
source "$(dirname "${BASH_SOURCE[0]}")/library.sh"
# shellcheck source=scripts/packaging/program_dependencies.sh
source "$(dirname "${BASH_SOURCE[0]}")/program_dependencies.sh"

# build_program PLATFORM [TARGET...] leaves it in build-package/PLATFORM/build/skerry. It shares
# that folder with the library, so that the engine is compiled once.
build_program() (
  local platform=$1 folder=$packages/$1/build prefix=$cache/programs/$1 link libraries targets
  shift
  install_packages program
  use_toolchain "$platform"
  build_program_dependencies "$platform"
  build_library "$platform"
  if [[ $platform == windows ]]; then
    targets=(skerry skerry-explorer)
    link="-static -Wl,--no-insert-timestamp"
    libraries=(-DCMAKE_CXX_STANDARD_LIBRARIES=-lssp)
  else
    targets=(skerry)
    # The built-in specs lack the RPATH that conda's add.
    "$cxx" -dumpspecs >"$folder/specs"
    link="-static-libstdc++ -static-libgcc -specs=$folder/specs"
    libraries=(-DCMAKE_CXX_STANDARD_LIBRARIES="-ldl -lrt")
  fi
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -S "$root/scripts/packaging/static" -B "$folder" \
    "${cmake_target[@]}" "${libraries[@]}" -DSKERRY_APP=ON -DPKG_CONFIG_USE_CMAKE_PREFIX_PATH=OFF \
    -DCMAKE_EXE_LINKER_FLAGS="$link -s -Wl,--gc-sections" \
    -DTIFF_LIBRARY_RELEASE="$prefix/lib/libtiff.a" >&2
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig build "$folder" "${targets[@]}" "$@"
)

# write_program_notices PLATFORM FILE: the library's, and the full terms of all else in the program.
write_program_notices() {
  local work
  write_notices "$2"
  {
    printf '\n\n'
    cat "$root/scripts/packaging/program_notices.txt"
    for work in "${program_sources[@]%/*}"; do
      printf '\n==== %s ====\n\n' "$(sed -E 's/(.*\)).*/\1/; q' "$cache/program-sources/$work/debian/changelog")"
      cat "$cache/program-sources/$work/debian/copyright"
    done
    for work in CLI11:libcli11-dev glad:python3-glad GLM:libglm-dev "KISS FFT:libkissfft-dev" \
      stb:libstb-dev Inter:fonts-inter "Material Icons:fonts-material-design-icons-iconfont"; do
      printf '\n==== %s ====\n\n' "${work%:*}"
      cat "/usr/share/doc/${work#*:}/copyright"
    done
    if [[ $1 == linux ]]; then
      printf '\n==== OpenSSL ====\n\nCopyright The OpenSSL Project Authors. %s\n' \
        "It is under the Apache License, above."
    fi
    printf '\n==== The Mozilla Public License 1.1 ====\n\n'
    cat /usr/share/common-licenses/MPL-1.1
  } >>"$2"
}
