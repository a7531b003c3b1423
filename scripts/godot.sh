# shellcheck shell=bash
# Runs Godot 4 for the other scripts, on Debian 12 for x86-64.

godot_folder=${XDG_CACHE_HOME:-$HOME/.cache}/skerry/godot
vulkan_driver=$godot_folder/root/usr/share/vulkan/icd.d/lvp_icd.json

# Debian 12 has only Godot 3. That of unstable is unpacked with its libraries, and not installed.
unpack_godot() {
  local folder=$godot_folder
  [[ ! -e $folder/unpacked || ! -e $vulkan_driver ]] || return 0
  mkdir -p "$folder"/{lists,archives}/partial
  echo "deb $(debian_mirror) sid main" >"$folder/sources.list"
  : >"$folder/status"
  local apt=(apt-get -qq -y -o Dir::Etc::SourceList="$folder/sources.list"
    -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$folder/lists"
    -o Dir::State::status="$folder/status" -o Dir::Cache="$folder"
    -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2
  "${apt[@]}" install --download-only --no-install-recommends godot libgl1 libglx-mesa0 libx11-6 \
    libxcursor1 libxext6 libxi6 libxinerama1 libxkbcommon0 libxrandr2 libxrender1 \
    libvulkan1 mesa-vulkan-drivers >&2
  for package in "$folder"/archives/*.deb; do dpkg-deb --extract "$package" "$folder/root"; done
  rm -r "$folder"/archives
  touch "$folder/unpacked"
}

# run_godot ARGUMENT... gives it a screen of its own, unless one argument is --headless.
run_godot() {
  local libraries=$godot_folder/root/usr/lib/x86_64-linux-gnu screen=()
  [[ " $* " == *" --headless "* ]] || screen=(xvfb-run -a -s '-screen 0 1280x720x24')
  # The editor always tries Vulkan. The system's Mesa would shorten a shared cache while this one
  # has it mapped, which is a bus error.
  "${screen[@]}" env VK_DRIVER_FILES="$vulkan_driver" \
    MESA_SHADER_CACHE_DIR="$godot_folder/shaders" "$libraries/ld-linux-x86-64.so.2" \
    --library-path "$libraries:$libraries/pulseaudio" "$godot_folder/root/usr/bin/godot" \
    --rendering-method gl_compatibility --audio-driver Dummy "$@"
}
