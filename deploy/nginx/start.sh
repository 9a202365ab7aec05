#!/bin/sh
# Starts nginx with the nginx.conf beside this file. Arguments go to nginx.
#
#   REPLICAS       host:port, where the host has one DNS address for each replica. Required.
#   LISTEN         The port, or address:port, to serve on. Default: 50051.
#   RESOLVER       The DNS server. Default: the first in RESOLV_CONF, which is /etc/resolv.conf.
#   TLS_CERT       With TLS_KEY: PEM files with which to serve TLS.
#   TLS_CLIENT_CA  A PEM file. Callers must show a certificate that it signed.
#   RUN_DIR        The one directory that is written. Default: /tmp/nginx.
set -eu

: "${REPLICAS:?must name the replicas, as host:port}"
: "${RESOLV_CONF:=/etc/resolv.conf}"
if [ -z "${RESOLVER:-}" ]; then
  RESOLVER=$(awk '$1 == "nameserver" { print ($2 ~ /:/ ? "[" $2 "]" : $2); exit }' "$RESOLV_CONF")
fi
: "${RESOLVER:?must be set, since $RESOLV_CONF names no server}"
if [ -n "${TLS_CERT:-}${TLS_KEY:-}${TLS_CLIENT_CA:-}" ]; then
  : "${TLS_CERT:?must be set for TLS}" "${TLS_KEY:?must be set for TLS}"
fi

run=${RUN_DIR:-/tmp/nginx}
mkdir -p "$run"
# nginx looks for included files beside its configuration.
cat "$(dirname "$0")/nginx.conf" >"$run/nginx.conf"

cat >"$run/replicas.conf" <<END
resolver $RESOLVER valid=1s;
resolver_timeout 2s;
server $REPLICAS resolve max_fails=3 fail_timeout=2s;
END

{
  echo "listen ${LISTEN:-50051}${TLS_CERT:+ ssl};"
  if [ -n "${TLS_CERT:-}" ]; then
    echo "ssl_certificate \"$TLS_CERT\";"
    echo "ssl_certificate_key \"$TLS_KEY\";"
  fi
  if [ -n "${TLS_CLIENT_CA:-}" ]; then
    echo "ssl_client_certificate \"$TLS_CLIENT_CA\";"
    echo "ssl_verify_client on;"
  fi
} >"$run/listen.conf"

exec nginx -p "$run" -c "$run/nginx.conf" -e stderr "$@"
