#!/bin/sh
# Pack the module, install it into an empty project, and run the example and the README's program there.
# They call the server at $CAIPAN_ADDRESS.
set -eu
client=$(cd "$(dirname "$0")/.." && pwd)
module=caipan.example/caipan
version=v0.0.1-trial.$(date +%s) # A new one each time, or the module cache would serve the last.
work=$(mktemp -d)
cache=$(go env GOMODCACHE)
trap 'rm -rf "$work" "$cache/$module@$version" "$cache/cache/download/$module/@v/$version".*' EXIT

go -C "$client/tools" run ./pack "$client" "$version" "$work/proxy"
GOPROXY="file://$work/proxy,$(go env GOPROXY)"
export GOPROXY GONOSUMDB=$module
mkdir "$work/project"
cd "$work/project"
go mod init trial
go mod edit -require "$module@$version"
go mod download -modcacherw "$module"

cp "$client/example/main.go" .
go run -mod=mod .
awk '/^```/ { inside = ($0 == "```go"); next } inside' "$client/README.md" >main.go
go run .
