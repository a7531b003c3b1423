# shellcheck shell=bash
# The self-contained library that every package holds. A platform is linux, windows, macos or wasm;
# or host, which is the ordinary build's library, and needs this system's packages.

# shellcheck source=scripts/packaging/dependencies.sh
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"

packages=$root/build-package
headers=$root/src/engine/runtime/include
# shellcheck disable=SC2034
version=$(sed -nE 's/^project\(Skerry VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt")
# shellcheck disable=SC2034
read -ra platforms <<<"${SKERRY_PLATFORMS:-linux windows macos}"

# The functions of the C API, one a line.
api_functions() {
  sed -nE 's/^SKERRY_API .*[ *](skerry_\w+)\(.*/\1/p' "$headers/skerry/skerry.h"
}

# shared_library PLATFORM prints where build_library leaves it.
shared_library() {
  case $1 in
    windows) echo "$packages/$1/lib/skerry.dll" ;;
    macos) echo "$packages/$1/lib/libskerry.dylib" ;;
    *) echo "$packages/$1/lib/libskerry.so" ;;
  esac
}

# One object whose only global names are the API's, so that a game's own libstdc++, libpng or zlib
# cannot clash with these.
isolate_archives() {
  local output=$1 object=${1%.a}.o api
  shift
  mapfile -t api < <(api_functions)
  "${ar%ar}ld" -r --force-group-allocation --gc-sections "${api[@]/#/--require-defined=}" \
    -o "$object" --start-group "$@" --end-group
  # Unique symbols can be made local only once they are weak.
  "${ar%ar}nm" --defined-only "$object" | awk '$2 == "u" { print $3 }' >"$object.unique"
  "${ar%ar}objcopy" --strip-debug --weaken-symbols="$object.unique" "$object"
  "${ar%ar}objcopy" "${api[@]/#/--keep-global-symbol=}" "$object"
  rm -f "$output"
  "$ar" rcs "$output" "$object"
  rm "$object" "$object.unique"
}

# Zig builds its C++ library when it first links a program.
zig_runtime() {
  local folder=${cxx%/*}
  echo 'int main() { throw 0; }' >"$folder/empty.cpp"
  "$cxx" -O2 -w "$folder/empty.cpp" -o "$folder/empty" >&2
  local name
  for name in libc++.a libc++abi.a libcompiler_rt.a; do
    find "$folder/cache" -name $name -printf '%T@ %p\n' | sort -n | tail -n 1 | cut -d ' ' -f 2-
  done
}

# build_archive TARGET makes build-package/TARGET/lib/libskerry.a.
build_archive() {
  local target=$1 folder=$packages/$1 runtime=()
  use_toolchain "$target"
  build_dependencies "$target"
  # Afresh, since build_program shares the folder. What was compiled is kept.
  cmake --fresh -S "$root/scripts/packaging/static" -B "$folder/build" "${cmake_target[@]}" \
    -DCMAKE_FIND_ROOT_PATH="$cache/libraries/$target" >/dev/null
  build "$folder/build"

  local output=$folder/lib/libskerry.a
  local parts=("$folder"/build/archives/libskerry{,_kernel,_core,_geometry,_graph,_layers}.a
    "$folder"/build/archives/libskerry_{recipe,images}.a "$cache/libraries/$target"/lib/*.a)
  if [[ -f $output && -z $(find "${parts[@]}" "${BASH_SOURCE[0]}" -newer "$output") ]]; then
    return
  fi
  mkdir -p "$folder/lib"
  case $target in
    linux)
      isolate_archives "$output" "${parts[@]}" "$("$cxx" -print-file-name=libstdc++.a)" \
        "$("$cxx" -print-libgcc-file-name)"
      return
      ;;
    windows) runtime=("$("$cxx" -print-file-name=libstdc++.a)"
      "$("$cxx" -print-file-name=libwinpthread.a)") ;;
    macos-*) mapfile -t runtime < <(zig_runtime) ;;
  esac
  # The archiver's script cannot spell a "+" or a space.
  local scratch part count=0
  scratch=$(mktemp -d)
  for part in "${parts[@]}" "${runtime[@]}"; do ln -s "$part" "$scratch/$((count++)).a"; done
  (cd "$scratch" && join_archives joined ./*.a)
  mv "$scratch/joined" "$output"
  rm -r "$scratch"
}

# Zig's own linker would export operator new, and so replace the game's.
link_for_mac() {
  local output=$1 symbols=$2 processor argument scratch flags=() sources=()
  shift 2
  for argument in "$@"; do
    if [[ $argument == -* ]]; then flags+=("$argument"); else sources+=("$argument"); fi
  done
  scratch=$(mktemp -d)
  # shellcheck disable=SC2086
  printf '_%s\n' $symbols >"$scratch/exports"
  for processor in arm64 x86_64; do
    use_toolchain "macos-$processor"
    local objects=()
    for argument in "${sources[@]}"; do
      objects+=("$scratch/$processor-${#objects[@]}.o")
      "$cxx" "${target_flags[@]}" -I"$headers" "${flags[@]}" -c "$argument" -o "${objects[-1]}"
    done
    ld64.lld-19 -dylib -arch $processor -platform_version macos 11.0 11.0 -dead_strip -S -x \
      -install_name "@rpath/${output##*/}" -exported_symbols_list "$scratch/exports" \
      "${objects[@]}" "$packages/macos-$processor/lib/libskerry.a" \
      "$cache/zig/lib/zig/libc/darwin/libSystem.tbd" -o "$scratch/$processor.dylib"
  done
  llvm-lipo-19 -create "$scratch"/*.dylib -output "$output"
  rm -r "$scratch"
}

# link_module PLATFORM OUTPUT SYMBOLS [ARGUMENT...] makes one shared library, or one .wasm, of
# Skerry and any C++ sources, and exports just SYMBOLS, a list with spaces. Each ARGUMENT is a source
# or a flag in one word. Call build_library first.
link_module() (
  local platform=$1 output=$2 symbols list
  read -rd '' -a symbols <<<"$3" || true
  shift 3
  if [[ $platform == macos ]]; then
    link_for_mac "$output" "${symbols[*]}" "$@"
    return
  fi
  use_toolchain "$platform"
  list=$(mktemp --suffix=.def)
  trap 'rm "$list"' EXIT
  local link=("$cxx" "${target_flags[@]}" -I"$headers" "$@" "$packages/$platform/lib/libskerry.a"
    -s -o "$output")
  case $platform in
    linux)
      echo "{ global: ${symbols[*]/%/;} local: *; };" >"$list"
      # The built-in specs lack the RPATH that conda's add.
      "$cxx" -dumpspecs >"$list.specs"
      "${link[@]}" -specs="$list.specs" -shared -static-libstdc++ -static-libgcc -pthread \
        "${symbols[@]/#/-Wl,--require-defined=}" \
        -Wl,--gc-sections,--no-undefined,-soname="${output##*/}",--version-script="$list"
      rm "$list.specs"
      ;;
    windows)
      printf '%s\n' EXPORTS "${symbols[@]}" >"$list"
      "${link[@]}" -shared -static "$list" "${symbols[@]/#/-Wl,--require-defined=}" \
        -Wl,--gc-sections,--no-insert-timestamp \
        -Wl,--out-implib="$packages/windows/${output##*/}.a"
      ;;
    wasm)
      printf '_%s\n' "${symbols[@]}" >"$list"
      # Above -O1 Emscripten runs a Binaryen that is too old for it.
      "${link[@]}" -O1 --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS="@$list" \
        -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sFILESYSTEM=0 -Wl,--strip-all
      ;;
  esac
)

copy_host_library() {
  [[ -f $root/build/CMakeCache.txt ]] || configure "$root/build"
  build "$root/build" skerry_runtime
  cp -uL "$root/build/libskerry.so" "$(shared_library host)"
}

# build_library PLATFORM leaves the shared library and libskerry.a in build-package/PLATFORM/lib.
# wasm has only the second, and host only the first. Callers take turns.
build_library() (
  local platform=$1 folder=$packages/$1/lib shared
  if [[ ! $platform =~ ^(linux|windows|macos|wasm|host)$ ]]; then
    echo "There is no platform \"$platform\": use linux, windows, macos, wasm or host" >&2
    exit 2
  fi
  install_packages program
  shared=$(shared_library "$platform")
  mkdir -p "$folder"
  exec {lock}>"$packages/$platform/lock"
  flock "$lock"
  case $platform in
    host) copy_host_library ;;
    macos)
      build_archive macos-arm64
      build_archive macos-x86_64
      llvm-lipo-19 -create "$packages"/macos-*/lib/libskerry.a -output "$folder/libskerry.a"
      ;;
    *) build_archive "$platform" ;;
  esac
  if [[ $platform != host && $platform != wasm && ! $shared -nt $folder/libskerry.a ]]; then
    link_module "$platform" "$shared" "$(api_functions)"
  fi
)

# write_notices FILE: Skerry's licence, and the full terms of what the library holds on any platform.
write_notices() {
  local work package
  {
    cat "$root/LICENSE" "$root/scripts/packaging/notices.txt"
    for work in "{fmt}:libfmt-dev" Highway:libhwy-dev "JSON for Modern C++:nlohmann-json3-dev" \
      zlib:zlib1g-dev libpng:libpng-dev LibTIFF:libtiff-dev MinGW-w64:mingw-w64-common; do
      package=/usr/share/doc/${work#*:}/copyright
      # Without its toolchain, no library for Windows has been built.
      [[ -f $package || $work != MinGW* ]] || continue
      printf '\n==== %s ====\n\n' "${work%:*}"
      cat "$package"
    done
    printf '\n==== The Apache License ====\n'
    cat /usr/share/common-licenses/Apache-2.0
    for work in "$cache"/zig/lib/zig/libcxx/LICENSE.TXT \
      "$cache"/emscripten/lib/emscripten-*/{LICENSE,system/lib/libc{xx/LICENSE.TXT,/musl/COPYRIGHT}}; do
      [[ -f $work ]] || continue
      printf '\n==== %s ====\n\n' "${work#"$cache"/*/lib/}"
      cat "$work"
    done
  } >"$1"
}
