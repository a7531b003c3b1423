#!/usr/bin/env bash
# The npm package, as a tarball in dist/npm. It needs Node.js 20.16 or later, with npm.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/library.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"

if ! command -v npm >/dev/null; then
  echo "The npm package needs Node.js 20.16 or later, with npm" >&2
  exit 1
fi
# The tools are installed beside a copy of the sources, which keeps them out of src.
stage=$packages/npm
mkdir -p "$stage"
cd "$stage"
find . -mindepth 1 -maxdepth 1 ! -name node_modules -exec rm -r {} +
cp -r "$root"/src/bindings/javascript/. .
if ! cmp -s package.json node_modules/.installed; then
  npm install --no-audit --no-fund --ignore-scripts --no-package-lock >&2
  cp package.json node_modules/.installed
fi
node_modules/.bin/tsc

build_library wasm
link_module wasm lib/skerry.wasm \
  "$(api_functions) load_image_address read_file_address is_cancelled_address malloc free" bridge.cpp
write_notices LICENSES.txt
page_alone javascript.md | grep -v '^!' >README.md
npm pkg set version="$version"
npm pkg delete devDependencies
npm pack --silent --pack-destination "$root/dist/npm" >&2
