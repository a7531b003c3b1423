#!/usr/bin/env bash
# tests/bindings/godot/check.sh [CHECK...]
# Installs the packaged add-on into empty projects outside the checkout, and tests it in Godot.
# Pictures are left in build-engines/addon. The check `benchmark` runs only when it is named.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/common.sh
source "$here/../../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

pictures=$root/build-engines/addon
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
project=$work/project
# Keeps user:// and the editor's settings out of the home folder.
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config

# quiet_godot ARGUMENT... fails on any error or script warning that the script did not announce.
quiet_godot() {
  local status=0
  run_godot "$@" >"$work/log" 2>&1 </dev/null || status=$?
  awk '/^EXPECTED: / { wanted = substr($0, 11); next }
    /ERROR|^WARNING.*leaked/ { if (wanted == "" || !index($0, wanted)) bad = 1; wanted = "" }
    END { exit bad || wanted != "" }' "$work/log" || status=1
  if ((status != 0)); then cat "$work/log"; fi
  return "$status"
}

# passes ARGUMENT...
passes() {
  quiet_godot "$@"
  grep -E '^(test_|  [a-z0-9]|PASSED|FAILED)' "$work/log"
  grep -qx PASSED "$work/log"
}

# Frames are 1/60 s apart, however long they take.
run_test() {
  passes --path "$project" --fixed-fps 60 --script "$@"
}

# Godot crashes as it quits if it has just found an extension, so it is told of this one beforehand.
import_project() {
  mkdir "$project/.godot"
  echo res://addons/skerry/skerry.gdextension >"$project/.godot/extension_list.cfg"
  quiet_godot --path "$project" --headless --import
}

# In this project, a variable without a static type is an error.
install_addon() {
  rm -rf "$project"
  mkdir -p "$project"
  unzip -q "$root"/dist/godot/skerry-godot-*.zip -d "$project"
  cp "$here"/{harness,world_test,frozen_test,terrain_test,physics_test,picture_test}.gd "$project"
  cat >"$project/project.godot" <<END
config_version=5
[debug]
gdscript/warnings/directory_rules={"res://addons": 1}
gdscript/warnings/untyped_declaration=2
[editor_plugins]
enabled=PackedStringArray("res://addons/skerry/plugin.cfg")
END
}

new_project() {
  install_addon
  import_project
}

# write_scene FILE SCRIPT_OF_ROOT TERRAIN_PROPERTY
write_scene() {
  cat >"$project/$1" <<END
[gd_scene format=3]
[ext_resource type="Script" path="res://addons/skerry/skerry_terrain.gd" id="terrain"]
${2:+[ext_resource type=\"Script\" path=\"res://$2\" id=\"own\"]}
[node name="Level" type="Node3D"]
${2:+script = ExtResource(\"own\")}
[node name="Terrain" type="Node3D" parent="."]
script = ExtResource("terrain")
$3
END
}

check_world() {
  new_project
  run_test world_test.gd --headless
}

check_frozen() {
  new_project
  cp -r "$root/tests/frozen/data" "$project/frozen"
  run_test frozen_test.gd --headless
}

check_terrain() {
  new_project
  run_test terrain_test.gd --headless
}

check_physics() {
  local engine
  new_project
  for engine in GodotPhysics3D "Jolt Physics"; do
    echo "$engine"
    printf '[physics]\n3d/physics_engine="%s"\n' "$engine" >"$project/override.cfg"
    run_test physics_test.gd --headless
  done
}

check_example() {
  new_project
  awk '/^```gdscript/ { inside = 1; next } inside && /^```/ { exit } inside' "$root/docs/godot.md" \
    >"$project/example.gd"
  write_scene example.tscn example.gd ""
  quiet_godot --path "$project" --headless --quit-after 10 example.tscn
  grep -E '^The ground here is [a-z_]+, [0-9.]+ m above the sea' "$work/log"
}

check_export() {
  new_project
  mkdir -p "$project/maps" "$work/game/addons/skerry"
  cp "$here/exported_test.gd" "$project"
  cp "$root/tests/frozen/data/export.png" "$project/maps/hills.png"
  echo '{"skerry": 2, "layers": [{"type": "image", "path": "hills.png", "extent": 1000}]}' \
    >"$project/maps/pictured.json"
  printf '%s\n' '[preset.0]' 'name="Game"' 'platform="Linux"' 'export_filter="all_resources"' \
    'runnable=true' 'include_filter=""' 'exclude_filter=""' '[preset.0.options]' \
    'binary_format/architecture="x86_64"' >"$project/export_presets.cfg"
  quiet_godot --path "$project" --headless --export-pack Game "$work/game/game.pck"
  # A whole export, which needs Godot's templates, would copy the library.
  cp -r "$project/addons/skerry/bin" "$work/game/addons/skerry"
  (cd "$work/game" && passes --headless --main-pack game.pck --script exported_test.gd)
}

check_pictures() {
  new_project
  run_test picture_test.gd --resolution 800x450
  cp "$project"/*.png "$pictures"
}

check_editor() {
  install_addon
  sed -E 's/"seed": [0-9]+/"seed": 2/' "$root/assets/presets/alps.json" >"$project/level.json"
  write_scene level.tscn "" 'recipe = "res://level.json"'
  mkdir "$project/addons/probe"
  cp "$here/editor_probe.gd" "$project/addons/probe"
  printf '%s\n' '[plugin]' 'name="Probe"' 'description=""' 'author=""' 'version=""' \
    'script="editor_probe.gd"' >"$project/addons/probe/plugin.cfg"
  sed -i 's|plugin.cfg"|&, "res://addons/probe/plugin.cfg"|' "$project/project.godot"
  passes --path "$project" --editor --resolution 1280x720
  cp "$project/editor.png" "$pictures"
}

check_demo() {
  rm -rf "$project"
  cp -r "$root/dist/godot/demo" "$project"
  cp "$here"/{harness,demo_test}.gd "$project"
  import_project
  run_test demo_test.gd --resolution 1280x720
  cp "$project"/*.png "$pictures"
}

check_benchmark() {
  new_project
  cp "$here/benchmark.gd" "$project"
  run_godot --path "$project" --headless --script benchmark.gd
}

(($# > 0)) || set -- world frozen terrain physics example export pictures editor demo
for name in "$@"; do
  if ! declare -F "check_$name" >/dev/null; then
    echo "There is no check named $name" >&2
    exit 2
  fi
done
SKERRY_PLATFORMS=${SKERRY_PLATFORMS:-linux} "$root/scripts/package" godot
mkdir -p "$pictures"
for name in "$@"; do
  echo "== Godot: $name"
  "check_$name"
done
