# shellcheck shell=bash
# csharp.sh                  writes the Unity package and the NuGet package to dist/csharp.
# csharp.sh LIBRARY FOLDER   writes only the first, which needs no SDK, to FOLDER, around a library
#                            that was built for this machine.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/library.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"
# shellcheck source=scripts/packaging/dotnet.sh
source "$root/scripts/packaging/dotnet.sh"
binding=$root/src/bindings/csharp
unity_name=org.skerry.terrain
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
declare -A library_of

# add_library PLATFORM FOLDER
add_library() {
  mkdir -p "$2"
  cp -L "${library_of[$1]}" "$2/$(basename "$(shared_library "$1")")"
}

add_documents() {
  page_alone csharp.md >"$1/README.md"
  write_notices "$1/LICENSE.md"
}

# plugin_settings SYSTEM PLAYER PROCESSOR: for the editor on one system, and for one player.
plugin_settings() {
  cat <<END
PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: $3
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: $3
END
}

# meta_of PATH, within the package. Unity ignores a packaged file that has no .meta. Its GUID comes
# from its path, so that scenes keep their references from one version to the next.
meta_of() {
  echo "fileFormatVersion: 2"
  echo "guid: $(md5sum <<<"$unity_name/$1" | cut -c 1-32)"
  local importer=TextScriptImporter
  case $1 in
    *.so) plugin_settings Linux Linux64 x86_64 && return ;;
    *.dll) plugin_settings Windows Win64 x86_64 && return ;;
    *.dylib) plugin_settings OSX OSXUniversal AnyCPU && return ;;
    *.cs) printf '%s\n' MonoImporter: "  serializedVersion: 2" "  executionOrder: 0" && return ;;
    *.asmdef) importer=AssemblyDefinitionImporter ;;
    package.json) importer=PackageManifestImporter ;;
  esac
  if [[ -d $1 ]]; then
    echo "folderAsset: yes"
    importer=DefaultImporter
  fi
  printf '%s\n' "$importer:" "  externalObjects: {}"
}

write_unity_package() (
  local platform path paths
  mkdir "$scratch/package"
  cd "$scratch/package"
  cp -r "$binding"/{Runtime,Samples~} .
  sed "s/@VERSION@/$version/" "$binding/package.json" >package.json
  add_documents .
  for platform in "${!library_of[@]}"; do
    add_library "$platform" "Runtime/Plugins/${platform/host/linux}"
  done
  # Unity does not see a folder whose name ends in ~, and would complain of a .meta for it.
  mapfile -t paths < <(find . -mindepth 1 ! -name '*~' -printf '%P\n')
  for path in "${paths[@]}"; do meta_of "$path" >"$path.meta"; done
  tar -czf "$1/$unity_name-$version.tgz" --sort=name --owner=0 --group=0 -C .. package
)

write_nuget_package() (
  local platform runtime
  mkdir -p "$scratch/nuget/content"
  cd "$scratch/nuget"
  cp -r "$binding"/{Runtime,Skerry.csproj} .
  add_documents content
  for platform in "${!library_of[@]}"; do
    case $platform in
      windows) runtime=win-x64 ;;
      macos) runtime=osx ;;
      *) runtime=linux-x64 ;;
    esac
    add_library "$platform" "content/runtimes/$runtime/native"
  done
  use_dotnet
  dotnet_build pack -p:Version="$version" --source "$PWD/content" --output "$1"
)

if (($# == 2)); then
  library_of[host]=$(readlink -f "$1")
  write_unity_package "$(readlink -f "$2")"
  exit
fi
for platform in "${platforms[@]}"; do
  build_library "$platform"
  library_of[$platform]=$(shared_library "$platform")
done
write_unity_package "$root/dist/csharp"
write_nuget_package "$root/dist/csharp"
