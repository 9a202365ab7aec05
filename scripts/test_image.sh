#!/usr/bin/env bash
# Builds the Dockerfile and tests the result, with no container engine and no registry. Needs root.
# The base image is made with debootstrap and kept for the next run. Arguments go to `buildah build`.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in buildah debootstrap ip unshare; do
  command -v "$tool" >/dev/null || { echo "$tool is missing: run .ci/install-deploy --image" >&2; exit 1; }
done
((EUID == 0)) || { echo "debootstrap and chroot need root" >&2; exit 1; }

suite=$(sed -n 's/^ARG BASE_IMAGE=debian:\(.*\)-slim$/\1/p' Dockerfile)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/caipan
base=$cache/debian-$suite
if [[ ! -d $base ]]; then
  mkdir -p "$cache"
  rm -rf "$base.partial"
  debootstrap --variant=minbase "$suite" "$base.partial" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
  rm -rf "$base.partial"/var/cache/apt/archives/*.deb "$base.partial"/var/lib/apt/lists/*
  mv "$base.partial" "$base"
fi

store=$(mktemp -d)
trap 'rm -rf --one-file-system "$store"' EXIT
buildah=(buildah --root "$store/root" --runroot "$store/run" --storage-driver vfs)

container=$("${buildah[@]}" from scratch)
"${buildah[@]}" add --quiet "$container" "$base" /
"${buildah[@]}" config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
"${buildah[@]}" commit --quiet --rm --format docker "$container" localhost/debian

# The OCI format would drop the health check.
"${buildah[@]}" build --isolation chroot --format docker --pull-never --tag localhost/caipan \
  --build-arg BASE_IMAGE=localhost/debian ${PIP_CERT:+--secret "id=ca-bundle,src=$PIP_CERT"} "$@" .

"${buildah[@]}" inspect --type image localhost/caipan >"$store/image.json"
ln -s "$("${buildah[@]}" mount "$("${buildah[@]}" from --pull-never localhost/caipan)")" "$store/rootfs"
echo "The image holds $(du -sm --dereference-args "$store/rootfs" | cut -f1) MB."

# In a network of its own, the image can listen on every address and on its own port, as it ships.
BUILT_IMAGE=$store BUILD_ARGUMENTS="$*" unshare --net sh -c 'ip link set lo up && exec "$@"' - \
  .venv/bin/pytest -m deploy tests/deploy/image
