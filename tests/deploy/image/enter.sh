#!/bin/sh
# enter.sh ROOTFS USER:GROUP COMMAND…: runs a command in an image whose root is read-only but for /tmp.
# Call it in a mount namespace of its own. `buildah run` has no read-only mode.
set -eu
root=$1 user=$2
shift 2
mount --bind "$root" "$root"
mount -o remount,bind,ro "$root"
mount -t tmpfs -o size=64m,mode=1777 tmp "$root/tmp"
mount -t proc proc "$root/proc"
mount -t tmpfs -o size=1m,mode=755 dev "$root/dev"
for device in null urandom; do
  touch "$root/dev/$device"
  mount --bind "/dev/$device" "$root/dev/$device"
done
exec chroot --userspec "$user" --groups "" "$root" "$@"
