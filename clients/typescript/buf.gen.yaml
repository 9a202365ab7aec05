# Run by `make generate` from the repository's root. package.json pins the plugin.
version: v2
plugins:
  - local: clients/typescript/node_modules/.bin/protoc-gen-es
    out: .
    opt: [target=ts, import_extension=js]
