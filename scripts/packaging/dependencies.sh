# shellcheck shell=bash
# What the library links, as static libraries made from Debian's sources.

# shellcheck source=scripts/packaging/toolchains.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchains.sh"

# fetch_sources FOLDER PACKAGE[/RELEASE]... unpacks each as FOLDER/PACKAGE. It keeps a list of
# packages of its own, so that the system's is left alone.
fetch_sources() {
  local folder=$1 package unpacked release mirror
  shift
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  install_packages sources
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/none"
  cd "$folder/apt" || return
  # shellcheck disable=SC2016
  {
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian'
    mirror=$(debian_mirror)
    for package in "$@"; do [[ $package != */* ]] || echo "deb-src $mirror ${package#*/} main"; done
  } | sort -u >sources.list
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list"
    -o Dir::Etc::SourceParts="$PWD/none" -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD"
    -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  for package in "$@"; do
    if [[ $package == */* ]]; then
      "${apt[@]}" source "$package" >/dev/null
    elif ! "${apt[@]}" source "$package/$release-security" &>/dev/null; then
      "${apt[@]}" source "$package/$release" >/dev/null
    fi
    unpacked=("${package%/*}"-*/)
    echo "Unpacked $(head -n 1 "${unpacked[0]}debian/changelog")"
    mv "${unpacked[0]}" "$folder/${package%/*}"
  done
  cd .. && rm -rf apt
}

# write_cmake_package FOLDER NAME [DEFINITION [LIBRARY]]: one that meets any version asked for.
write_cmake_package() {
  local folder=$1/lib/cmake/$2
  mkdir -p "$folder"
  echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$folder/${2,,}-config-version.cmake"
  cat >"$folder/${2,,}-config.cmake" <<END
add_library($2::$2 INTERFACE IMPORTED)
target_include_directories($2::$2 INTERFACE "$1/include")
target_compile_definitions($2::$2 INTERFACE ${3:-})
target_link_libraries($2::$2 INTERFACE ${4:+"$1/lib/$4"})
END
}

# Debian builds fmt only for its own C++ library, but it and nlohmann/json work from their headers.
write_header_packages() {
  mkdir -p "$1/include"
  ln -sf /usr/include/fmt /usr/include/nlohmann "$1/include"
  write_cmake_package "$1" fmt FMT_HEADER_ONLY
  write_cmake_package "$1" nlohmann_json
}

# compile_archive OUTPUT COMPILER ARGUMENT..., with the flags before the sources. Zig would join
# several sources into one object, and hide their names.
compile_archive() (
  local output=$1 compile=("$2")
  shift 2
  while [[ $1 == -* ]]; do
    compile+=("$1")
    shift
  done
  mkdir -p "$output.objects"
  cd "$output.objects" || return
  # An error in a PNG is thrown through libpng.
  printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" "${compile[@]}" "${target_flags[@]}" -O2 \
    -fexceptions -fvisibility=hidden -w -c
  "$ar" rcs "$output" ./*
  rm -rf "$output.objects"
)

# join_archives OUTPUT ARCHIVE...
join_archives() {
  local output=$1
  shift
  rm -f "$output"
  printf '%s\n' "create $output" "${@/#/addlib }" save end | "$ar" -M
}

# build_tiff PREFIX [CMAKE_ARGUMENT...], with no codecs but its own and Deflate unless those say so.
build_tiff() {
  local prefix=$1 feature off=()
  shift
  for feature in tiff-tools tiff-tests tiff-contrib tiff-docs cxx libdeflate pixarlog jpeg \
    old-jpeg jbig lerc lzma zstd webp logluv; do
    off+=("-D$feature=OFF")
  done
  cmake -S "$cache/sources/tiff" -B "$prefix/tiff" "${cmake_target[@]}" "${off[@]}" \
    -DBUILD_SHARED_LIBS=OFF -DCMath_HAVE_LIBC_POW=ON -DCMAKE_C_VISIBILITY_PRESET=hidden \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -w -DNDEBUG" "$@"
  build "$prefix/tiff" tiff
  cp "$prefix"/tiff/libtiff/libtiff.a "$prefix/lib"
  cp "$cache"/sources/tiff/libtiff/tiff{,io,vers}.h "$prefix"/tiff/libtiff/tiffconf.h \
    "$prefix/include"
  rm -rf "$prefix/tiff"
}

fill_prefix() {
  local target=$1 prefix=$2 sources=$cache/sources
  echo "Building zlib, libpng, libtiff and Highway for $target"
  write_header_packages "$prefix"

  cp "$sources"/zlib/{zlib,zconf}.h "$sources"/libpng1.6/png{,conf}.h "$prefix/include"
  cp "$sources/libpng1.6/scripts/pnglibconf.h.prebuilt" "$prefix/include/pnglibconf.h"
  compile_archive "$prefix/lib/libz.a" "$cc" \
    "$sources"/zlib/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
  compile_archive "$prefix/lib/libpng.a" "$cc" -I"$prefix/include" -DPNG_ARM_NEON_OPT=0 \
    "$sources"/libpng1.6/png{,error,get,mem,read,rio,rtran,rutil,set,trans}.c \
    "$sources"/libpng1.6/pngw{io,rite,tran,util}.c
  build_tiff "$prefix"

  if [[ $target == wasm ]]; then
    ln -s "$cache/emscripten/include/hwy" "$prefix/include"
    write_cmake_package "$prefix" hwy HWY_STATIC_DEFINE
  else
    ln -s "$sources/highway/hwy" "$prefix/include"
    compile_archive "$prefix/lib/libhwy.a" "$cxx" -I"$prefix/include" -DHWY_STATIC_DEFINE \
      "$sources"/highway/hwy/{per_target,targets}.cc
    write_cmake_package "$prefix" hwy HWY_STATIC_DEFINE libhwy.a
  fi
}

# build_dependencies TARGET fills $cache/libraries/TARGET. Call use_toolchain first.
build_dependencies() {
  # Raise this when fill_prefix changes, so that caches are made again.
  local revision=2
  once "$cache/sources" fetch_sources "$cache/sources" zlib libpng1.6 tiff highway
  once "$cache/libraries/$1" fill_prefix "$1" "$cache/libraries/$1" "$revision"
}
