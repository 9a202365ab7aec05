#!/bin/sh
# Pack the module, install it into an empty project, and run the example and the README's program there.
# They call the server at $CAIPAN_ADDRESS.
set -eu
client=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT

go -C "$client/tools" run ./pack "$client" v0.0.1 "$work/proxy"
mkdir "$work/project"
cd "$work/project"
cp "$client/example/main.go" .

# A module cache of its own keeps this trial version out of the real one, which serves the dependencies.
GOPROXY="file://$work/proxy,file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY)"
export GOPROXY GOMODCACHE="$work/modules" GONOSUMDB=caipan.example
go mod init trial
go get caipan.example/caipan@v0.0.1
go run .

awk '/^```/ { inside = ($0 == "```go"); next } inside' "$client/README.md" >main.go
go run .
