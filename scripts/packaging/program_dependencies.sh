# shellcheck shell=bash
# What the program links beyond what the library does, as static libraries made from Debian's
# sources. A target is linux or windows.

# shellcheck source=scripts/packaging/dependencies.sh
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"

# GLFW 3.4 finds X11 or Wayland at run time, and Cairo 1.18 cross-compiles. Debian 12's are older.
program_sources=(glfw3/trixie cairo/trixie pixman/trixie freetype/trixie imgui imath openexr
  libzstd xz-utils libjpeg-turbo lerc)

# cmake_install SOURCE [CMAKE_ARGUMENT...] builds it into $prefix.
cmake_install() {
  local source=$1 folder=$prefix/build
  shift
  cmake -S "$sources/$source" -B "$folder" "${cmake_target[@]}" -DBUILD_SHARED_LIBS=OFF \
    -DBUILD_TESTING=OFF -DFETCHCONTENT_FULLY_DISCONNECTED=ON -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_INSTALL_LIBDIR:PATH="$prefix/lib" -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -w -DNDEBUG" "$@"
  build "$folder" >/dev/null
  cmake --install "$folder" >/dev/null
  rm -rf "$folder"
}

# meson_install SOURCE [MESON_ARGUMENT...] does the same.
meson_install() {
  local source=$1 folder=$prefix/build meson=$cache/meson/bin/meson flags
  shift
  flags=$(printf "'%s', " "${target_flags[@]}" -w "-I$cache/libraries/$target/include")
  cat >"$prefix/cross.ini" <<END
[binaries]
c = '$cc'
cpp = '$cxx'
ar = '$ar'
windres = '${ar%ar}windres'
pkg-config = 'pkg-config'
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
[built-in options]
c_args = [$flags]
cpp_args = [$flags]
[host_machine]
system = '$target'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
  "$meson" setup "$folder" "$sources/$source" --cross-file "$prefix/cross.ini" --prefix "$prefix" \
    --libdir lib --default-library static --optimization 2 -Ddebug=false --wrap-mode nodownload \
    --auto-features disabled "$@" >/dev/null
  "$meson" install -C "$folder" --quiet >/dev/null
  rm -rf "$folder" "$prefix/cross.ini"
}

# So that the program opens the TIFF files that it opens when built against Debian's libtiff.
build_tiff_codecs() {
  cp "$sources"/libzstd/lib/zstd{,_errors}.h "$sources"/lerc/src/LercLib/include/*.h "$prefix/include"
  compile_archive "$prefix/lib/libzstd.a" "$cc" -DZSTD_DISABLE_ASM \
    "$sources"/libzstd/lib/{common,compress,decompress}/*.c
  compile_archive "$prefix/lib/libLerc.a" "$cxx" -DLERC_STATIC \
    "$sources"/lerc/src/LercLib/{.,Lerc1Decode}/*.cpp
  cmake_install xz-utils -DCREATE_{XZ,LZMA}_SYMLINKS=OFF
  cmake_install libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
  build_tiff "$prefix" -D{jpeg,old-jpeg,lerc,logluv,lzma,pixarlog,zstd}=ON \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -w -DNDEBUG -DLERC_STATIC -DLZMA_API_STATIC"
  # CMake's own module for finding libtiff knows of one file only.
  (cd "$prefix/lib" && join_archives joined lib{tiff,zstd,Lerc,lzma,jpeg}.a && mv joined libtiff.a)
}

build_cairo() {
  local library=$cache/libraries/$target
  cmake_install freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
  printf '%s\n' "Name: libpng" Description: "Version: 1.6" "Libs: -L$library/lib -lpng -lz" \
    >"$prefix/lib/pkgconfig/libpng.pc"
  meson_install pixman -Dsse2=enabled
  meson_install cairo -Dpng=enabled -Dfreetype=enabled
  sed -i '/^Cflags:/s/$/ -DCAIRO_WIN32_STATIC_BUILD/' "$prefix/lib/pkgconfig/cairo.pc"
}

build_glfw() {
  if [[ $target == linux ]]; then
    # It needs only their headers, since it loads them at run time.
    install_packages x11
    ln -sf /usr/include/{X11,xkbcommon,wayland-*.h,EGL,KHR,fontconfig} "$prefix/include"
    mkdir -p "$prefix/include/linux"
    ln -sf /usr/include/linux/input-event-codes.h "$prefix/include/linux"
    cmake_install glfw3 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF \
      -DCMAKE_C_FLAGS_RELEASE="-O2 -w -D_GNU_SOURCE" -DX11_X11_LIB=/usr/lib/x86_64-linux-gnu/libX11.so
  else
    cmake_install glfw3 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
  fi
}

build_imgui() {
  local imgui=$sources/imgui
  cp "$imgui"/*.h "$imgui"/misc/cpp/*.h "$imgui"/backends/imgui_impl_{glfw,opengl3}.h \
    "$prefix/include"
  compile_archive "$prefix/lib/libimgui.a" "$cxx" -DNDEBUG -DGLFW_INCLUDE_NONE -I"$imgui" \
    -I"$prefix/include" "$imgui"/imgui{,_draw,_tables,_widgets}.cpp "$imgui"/misc/cpp/*.cpp \
    "$imgui"/backends/imgui_impl_{glfw,opengl3}.cpp
  write_cmake_package "$prefix" imgui "" libimgui.a
}

fill_program_prefix() {
  local target=$1 prefix=$2 sources=$cache/program-sources
  echo "Building the program's libraries for $target"
  mkdir -p "$prefix"/{include,lib}
  ln -s /usr/include/{CLI,glm,kissfft,stb} "$prefix/include"
  write_cmake_package "$prefix" CLI11
  write_cmake_package "$prefix" glm
  build_tiff_codecs
  build_cairo
  build_glfw
  build_imgui
  cmake_install imath
  cmake_install openexr -DOPENEXR_{BUILD_TOOLS,INSTALL_TOOLS,INSTALL_EXAMPLES}=OFF
  if [[ $target == linux ]]; then
    conda_environment openssl libopenssl-static=3
    ln -s "$cache/openssl/include/openssl" "$prefix/include"
    ln -s "$cache/openssl/lib/libcrypto.a" "$prefix/lib"
  fi
}

# build_program_dependencies TARGET fills $cache/programs/TARGET. Call use_toolchain first.
build_program_dependencies() {
  # Raise this when fill_program_prefix changes, so that caches are made again.
  local revision=1
  build_dependencies "$1"
  conda_environment meson meson
  once "$cache/program-sources" fetch_sources "$cache/program-sources" "${program_sources[@]}"
  once "$cache/programs/$1" fill_program_prefix "$1" "$cache/programs/$1" "$revision"
}
