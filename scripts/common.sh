# shellcheck shell=bash disable=SC2034
# What the other scripts share. Everything here prints to standard error.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# Debian 12 packages, by what needs them.
program_packages=(
  g++ cmake ninja-build pkg-config
  libfmt-dev nlohmann-json3-dev libhwy-dev
  libcli11-dev libssl-dev zlib1g-dev libpng-dev libtiff-dev libopenexr-dev
  python3-glad libegl-dev libgl-dev libopengl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
  libglfw3-dev libglm-dev libimgui-dev libstb-dev libfontconfig-dev
  libcairo2-dev libfreetype-dev libkissfft-dev
  fonts-inter fonts-material-design-icons-iconfont
)
python_packages=(python3-numpy python3-venv python3-pip python3-wheel)
mono_packages=(mono-mcs)
test_packages=(
  libgtest-dev libgmock-dev libtinygltf-dev
  xvfb xauth xdotool x11-xkb-utils gdal-bin openimageio-tools parallel time qemu-user
  python3 git binutils dpkg-dev file desktop-file-utils locales
  "${python_packages[@]}" "${mono_packages[@]}"
)
lint_packages=(
  clang-format clang-tidy shellcheck flake8 mypy python3-numpy libvulkan-dev
  g++-mingw-w64-x86-64-posix
)
gallery_packages=(imagemagick fontconfig)
blender_packages=(blender python3-numpy)
swiftshader_packages=(chromium libvulkan-dev glslang-tools)
wayland_packages=(weston)
clang_packages=(clang libclang-rt-14-dev llvm)
libcxx_packages=(clang-19 libc++-19-dev libc++abi-19-dev)
aarch64_packages=(g++-aarch64-linux-gnu)
bochs_packages=(bochs bochs-term bochsbios vgabios busybox-static cpio isolinux syslinux-common xorriso)
windows_packages=(g++-mingw-w64-x86-64-posix wine64)
macos_packages=(lld-19 llvm-19)
x11_packages=(
  libx11-dev libxcursor-dev libxext-dev libxi-dev libxinerama-dev libxrandr-dev
  libwayland-dev libxkbcommon-dev wayland-protocols
)
installer_packages=(nsis zip unzip)
deb_packages=(dpkg-dev file)
bootstrap_packages=(debootstrap git)
sources_packages=(dpkg-dev)
browser_packages=(chromium)

# install_packages GROUP..., where a group is the first word of one of the lists above.
install_packages() {
  local group package installed wanted=() missing=() as_root=()
  for group in "$@"; do
    local -n list=${group}_packages
    wanted+=("${list[@]}")
  done
  if ! command -v dpkg-query >/dev/null; then
    [[ -d $root/build ]] || echo "Not Debian: install your system's own ${wanted[*]}" >&2
    return
  fi

  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# The address that this system gets Debian's packages from.
debian_mirror() {
  # shellcheck disable=SC2016 # apt expands it.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# configure FOLDER [CMAKE_ARGUMENT...]. A folder that exists keeps its generator and options.
configure() {
  local folder=$1 generator=()
  shift
  [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" </dev/null >&2
}

# build FOLDER [TARGET...]. Silent when there is nothing to do. Callers take turns.
build() {
  local folder=$1 targets=()
  shift
  (($# == 0)) || targets=(--target "$@")
  local idle='Re-checking globbed|no work to do|Built target'
  flock "$folder" cmake --build "$folder" "${targets[@]}" \
    --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" </dev/null |
    { grep --line-buffered -Ev "$idle" >&2 || true; }
}
