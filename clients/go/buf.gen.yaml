# Run by `make generate` from the repository's root. tools/go.mod pins the plugins.
version: v2
plugins:
  - local: .tools/go/protoc-gen-go
    out: .
    opt: module=caipan.example/caipan
  - local: .tools/go/protoc-gen-go-grpc
    out: .
    opt: module=caipan.example/caipan
