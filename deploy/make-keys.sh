#!/bin/sh
# Writes a state key, a backend key and a client key to keys/ beside this file. A key that is there is kept.
# The arguments are the command that runs Caipan:  deploy/make-keys.sh docker run --rm caipan:1.0.0
set -eu
[ $# -gt 0 ] || set -- caipan

# Compose mounts the files with their owner and mode, and the container's user is another. So the
# files are readable by all, and the folder keeps the host's other users out.
keys=$(dirname "$0")/keys
mkdir -p "$keys"
chmod 700 "$keys"

for name in state-keys backend-keys client-keys; do
  if [ -s "$keys/$name" ]; then
    echo "kept $keys/$name"
    continue
  fi
  if [ "$name" = state-keys ]; then key=$("$@" keygen); else key=$("$@" keygen --api); fi
  echo "$key" >"$keys/$name"
  chmod 644 "$keys/$name"
  echo "wrote $keys/$name"
done
