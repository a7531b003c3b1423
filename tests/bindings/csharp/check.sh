#!/usr/bin/env bash
# check.sh           makes both packages, and tests them in empty projects outside the checkout:
#                    Unity's under Mono, and NuGet's under .NET.
# check.sh LIBRARY   does the first around that library, with the quicker hashes.
set -euo pipefail
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/packaging/library.sh
source "$tests/../../../scripts/packaging/library.sh"
# shellcheck source=scripts/packaging/dotnet.sh
source "$root/scripts/packaging/dotnet.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export SKERRY_VERSION=$version
selection=("$root/tests/frozen/data")

expect_documented_output() {
  "$@" | diff <(page_code csharp.md text) -
}

# As Unity does, this compiles the package's sources and loads its plug-in.
test_with_mono() (
  mkdir "$scratch/mono"
  cd "$scratch/mono"
  tar -xzf "$dist/org.skerry.terrain-$version.tgz"
  python3 "$tests/unity_layout.py" package
  local mcs=(mcs -warnaserror -warn:4 -codepage:utf8)
  "${mcs[@]}" -unsafe -target:library -out:Skerry.Runtime.dll package/Runtime/*.cs
  cp package/Runtime/Plugins/linux/libskerry.so .
  page_code csharp.md csharp >Example.cs
  "${mcs[@]}" -r:Skerry.Runtime.dll Example.cs
  expect_documented_output env LC_ALL=C.UTF-8 mono Example.exe
  "${mcs[@]}" -debug -r:Skerry.Runtime.dll -out:Tests.exe "$tests"/*.cs package/Samples~/*/*.cs
  LC_ALL=C.UTF-8 mono --debug Tests.exe "${selection[@]}"
)

# new_project NAME makes one that has only the package, and enters it.
new_project() {
  dotnet new console --no-restore --no-update-check --output "$scratch/$1" >/dev/null
  cd "$scratch/$1"
  rm Program.cs
  echo "<configuration><packageSources><clear/><add key='dist' value='$dist'/>" \
    "</packageSources></configuration>" >nuget.config
  dotnet add package Skerry --version "$version" --no-restore >/dev/null
}

test_with_dotnet() (
  use_dotnet
  # NuGet would otherwise keep an earlier package of the same version.
  export NUGET_PACKAGES=$scratch/nuget
  new_project Example
  page_code csharp.md csharp >Example.cs
  dotnet_build build --output out
  expect_documented_output env LC_ALL=C dotnet out/Example.dll
  new_project Tests
  cp "$tests"/*.cs "$scratch"/mono/package/Samples~/*/*.cs .
  # Unity 2021.3 has C# 9, and neither of these two.
  dotnet_build build --output out -p:LangVersion=9 -p:Nullable=disable -p:ImplicitUsings=disable
  dotnet out/Tests.dll "${selection[@]}"
)

if (($# == 1)); then
  dist=$scratch
  selection+=("$(paste -sd '|' "$tests/../quick_recipes.txt")")
  bash "$root/scripts/packaging/csharp.sh" "$1" "$dist"
  test_with_mono
  exit
fi

install_packages mono
"$root/scripts/package" csharp
dist=$root/dist/csharp
test_with_mono
test_with_dotnet
