#!/usr/bin/env bash
# Installs Caipan outside the checkout, from a built wheel and from a git URL, and runs it there. The git
# install has no C compiler to find, so it also shows that the same source runs without one.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

try() {
  local name=$1 source=$2 suffix=$3
  "$root/.venv/bin/python" -m venv "$name"
  "$name/bin/pip" --quiet --disable-pip-version-check install "$source"
  "$name/bin/python" -c "import caipan_engine.table as t; assert t.__file__.endswith('$suffix'), t.__file__"
  "$name/bin/caipan" demo >"$name.txt"
  grep -q "Dou Dizhu" "$name.txt"
  grep -q "Gouji" "$name.txt"
  "$name/bin/python" "$root/scripts/with_server.py" sh -c '"$@" "$CAIPAN_ADDRESS"' sh \
    "$name/bin/python" "$root/clients/python/examples/play_both.py" >/dev/null
  echo "Installed from $name: caipan demo and caipan serve work."
}

try wheel "$1" .so
CC=no-such-compiler try git "git+file://$root" .py
