#!/usr/bin/env bash
# check_frozen_test.sh SCRIPT
# Tries scripts/check-frozen on a history of its own.
set -euxo pipefail
check=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

commit() {
  git add --all
  git -c user.name=Test -c user.email=test@example.invalid commit --quiet --message "$1"
}

git init --quiet
mkdir -p docs tests/frozen/data
hashes=tests/frozen/data/hashes.txt
echo "released 1" >$hashes
commit "Release"
echo "| 1 | \`$(git rev-parse --short HEAD)\` |" >docs/stability.md
echo "new 2" >>$hashes
commit "Add a layer"

sed -i 's/new 2/new 3/' $hashes
commit "Tune it"
"$check"

echo "| 2 | \`$(git rev-parse --short HEAD)\` |" >>docs/stability.md
"$check"
sed -i 's/new 3/new 4/' $hashes
if "$check"; then exit 1; fi
git checkout --quiet $hashes
echo "| 2 | soon |" >>docs/stability.md
if "$check"; then exit 1; fi
git checkout --quiet docs

sed -i 's/released 1/released 9/' $hashes
commit "Change what was released"
if "$check"; then exit 1; fi

rm $hashes
if "$check"; then exit 1; fi
