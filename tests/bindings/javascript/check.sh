#!/usr/bin/env bash
# Lints the npm package, installs its tarball in an empty project, and tests it there in Node and
# Chromium. The example's screenshot is left in build-package/flight.png.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/packaging/library.sh
source "$here/../../../scripts/packaging/library.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"
skerry=${SKERRY_PROGRAM:-$root/scripts/run}

install_packages browser test
"$root/scripts/package" npm
tools=$packages/npm/node_modules
cd "$packages/npm"
cp -r "$here" tests
"$tools/.bin/prettier" --check src example tests ./*.js tsconfig.json
"$tools/.bin/eslint" src example tests

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
echo '{"type": "module"}' >package.json
npm install --offline --no-audit --no-fund "$root"/dist/npm/skerry-*.tgz
ln -s "$tools/three" "$tools/playwright-core" node_modules
cp "$here"/*.js "$here"/*.ts .

mkdir maps
"$skerry" export mountains -o maps/hills.png --size 40 --extent 1500
"$skerry" export mountains -o survey.tif --size 40 --extent 1500
gdal_translate -q -a_srs EPSG:32632 -a_ullr 500000 5001600 501600 5000000 survey.tif utm.tif
"$skerry" import maps/hills.png -o maps/png.json --set map.smooth_steps=true
"$skerry" import utm.tif -o maps/tif.json
for name in png tif; do
  "$skerry" export maps/$name.json -o maps/$name.r32 --size 33 --center 0,0 --extent 1280
done

"$tools/.bin/tsc" --strict --noEmit --target es2022 --module nodenext types.ts
page_code javascript.md js >documented.js
node documented.js | tee printed.txt
grep -Eq '^The middle is [0-9.]+ m up, in [a-z_]+$' printed.txt

FROZEN_DATA=$root/tests/frozen/data CHROMIUM=$(command -v chromium) \
  SCREENSHOT=$packages/flight.png node --test --test-concurrency=1 --test-reporter=spec ./*.test.js
