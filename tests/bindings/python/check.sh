#!/usr/bin/env bash
# check.sh           packages the wheel, and tests it in empty environments outside the checkout:
#                    Debian's Python, and the oldest and a recent one from conda-forge.
# check.sh LIBRARY   does so around that library, in Debian's only, with the quicker hashes.
set -euo pipefail
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/packaging/toolchains.sh
source "$tests/../../../scripts/packaging/toolchains.sh"
# shellcheck source=scripts/packaging/pages.sh
source "$root/scripts/packaging/pages.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PYTHONDONTWRITEBYTECODE=1 SKERRY_FROZEN=$root/tests/frozen/data
quick=$(paste -sd '|' "$tests/../quick_recipes.txt")

# test_in PYTHON [HASH_PATTERN]. NumPy and pip come from that Python's own packages.
test_in() (
  cd "$(mktemp -d -p "$scratch")"
  "$1" -m venv --system-site-packages --without-pip venv
  local python=(venv/bin/python -W error)
  venv/bin/python -m pip install --quiet --no-index --disable-pip-version-check \
    --find-links "$wheels" skerry
  page_code python.md python >example.py
  "${python[@]}" example.py | diff <(page_code python.md text) -
  "${python[@]}" -m unittest discover --start-directory "$tests"
  "${python[@]}" "$tests/frozen_hashes.py" "$SKERRY_FROZEN" "${2:-}"
  # A user's checker must find the hints in the installed package.
  [[ -n ${2:-} ]] || venv/bin/python -m mypy --strict example.py
)

if (($# == 1)); then
  wheels=$scratch
  bash "$root/scripts/packaging/python.sh" "$1" "$wheels"
  test_in /usr/bin/python3 "$quick"
  exit
fi

install_packages python lint
"$root/scripts/package" python
wheels=$root/dist/python
test_in /usr/bin/python3
conda_environment python-oldest python=3.9 numpy=1.21 pip
test_in "$cache/python-oldest/bin/python" "$quick"
conda_environment python-recent python=3.13 numpy=2 pip mypy
test_in "$cache/python-recent/bin/python"
