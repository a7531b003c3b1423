# shellcheck shell=bash
# The compilers that packages are made with. They need Debian 12 on x86-64, and micromamba.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/skerry

# once FOLDER COMMAND...: fills a folder of the cache, unless that has been done with these words.
once() (
  local folder=$1
  shift
  mkdir -p "$(dirname "$folder")"
  exec {lock}>"$folder.lock"
  flock "$lock"
  [[ ! -f $folder/.made || $(<"$folder/.made") != "$*" ]] || return 0
  rm -rf "$folder"
  "$@" >&2
  echo "$*" >"$folder/.made"
)

# conda_environment NAME PACKAGE...: installs programs from conda-forge in $cache/NAME.
conda_environment() {
  local folder=$cache/$1
  shift
  if [[ ! -f $folder/.made ]] && ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, to get $* from conda-forge" >&2
    exit 1
  fi
  once "$folder" micromamba create -y -q -p "$folder" -c conda-forge "$@"
}

# CMake wants a compiler to be one program. Zig turns its sanitizer on at -Og.
write_zig_commands() {
  local folder=$1 tool
  shift
  mkdir -p "$folder"
  for tool in cc c++; do
    cat >"$folder/$tool" <<END
#!/bin/sh
export ZIG_GLOBAL_CACHE_DIR='$folder/cache' ZIG_LOCAL_CACHE_DIR='$folder/cache'
exec '$cache/zig/bin/zig' $tool $* -g0 -fno-sanitize=undefined "\$@"
END
    chmod +x "$folder/$tool"
  done
}

# GCC 12.2 writes a std::filesystem::path as UTF-8 on Windows, but reads one as Latin-1.
mend_mingw_paths() {
  mkdir -p "$1/bits"
  sed 's/: std::codecvt<wchar_t, char, std::mbstate_t>/: std::codecvt_utf8_utf16<wchar_t>/' \
    /usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++/bits/fs_path.h >"$1/bits/fs_path.h"
}

# use_toolchain TARGET, which is linux, windows, wasm, macos-arm64 or macos-x86_64. It installs what
# is missing, and sets cc, cxx, ar, target_flags and cmake_target.
use_toolchain() {
  local prefix system=()
  target_flags=(-ffunction-sections -fdata-sections "-ffile-prefix-map=$cache/=")
  case $1 in
    linux)
      conda_environment gcc gxx_impl_linux-64=14 sysroot_linux-64=2.17
      prefix=$cache/gcc/bin/x86_64-conda-linux-gnu-
      cc=${prefix}gcc cxx=${prefix}g++ ar=${prefix}ar
      target_flags+=(-fPIC)
      system=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=x86_64)
      ;;
    windows)
      install_packages windows
      prefix=/usr/bin/x86_64-w64-mingw32-
      cc=${prefix}gcc-posix cxx=${prefix}g++-posix ar=${prefix}ar
      # MinGW puts zeroed data in the file if it has sections of its own.
      target_flags=(-ffunction-sections "-ffile-prefix-map=$cache/=" "-isystem$cache/mingw-headers")
      once "$cache/mingw-headers" mend_mingw_paths "$cache/mingw-headers"
      system=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
        -DCMAKE_RC_COMPILER="${prefix}windres")
      ;;
    wasm)
      # Debian's Highway 1.0 is slower there than no SIMD.
      conda_environment emscripten emscripten=4.0.9 libhwy=1.3.0
      prefix=$(readlink -f "$cache/emscripten/bin/emcc")
      prefix=${prefix%/*}
      export EMSDK_PYTHON=$cache/emscripten/bin/python
      cc=$prefix/emcc cxx=$prefix/em++ ar=$prefix/emar
      target_flags+=(-msimd128 -fwasm-exceptions)
      system=(-DCMAKE_TOOLCHAIN_FILE="$prefix/cmake/Modules/Platform/Emscripten.cmake")
      ;;
    macos-arm64 | macos-x86_64)
      install_packages macos
      conda_environment zig zig=0.15.2
      prefix=$cache/zig-$1
      local processor=(-target aarch64-macos.11.0)
      [[ $1 == macos-arm64 ]] || processor=(-target x86_64-macos.11.0 -mevex512)
      once "$prefix" write_zig_commands "$prefix" "${processor[@]}"
      cc=$prefix/cc cxx=$prefix/c++ ar=/usr/bin/llvm-ar-19
      # With those macros, zlib and libpng take it for the Mac OS of 1999.
      target_flags+=(-fno-define-target-os-macros)
      system=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR="${1#macos-}"
        -DCMAKE_OSX_DEPLOYMENT_TARGET= -DCMAKE_AR="$ar" -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-19
        -DCMAKE_INSTALL_NAME_TOOL=/usr/bin/llvm-install-name-tool-19)
      ;;
    *)
      echo "There is no toolchain for \"$1\"" >&2
      exit 2
      ;;
  esac
  # shellcheck disable=SC2034
  cmake_target=(-G Ninja --log-level=WARNING --no-warn-unused-cli -Wno-dev
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON "${system[@]}"
    -DCMAKE_C_COMPILER="$cc" -DCMAKE_CXX_COMPILER="$cxx"
    -DCMAKE_C_FLAGS="${target_flags[*]}" -DCMAKE_CXX_FLAGS="${target_flags[*]}"
    -DCMAKE_FIND_ROOT_PATH="$cache/programs/$1;$cache/libraries/$1" -DCMAKE_PREFIX_PATH=/
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY")
}
