# The Go client and the reference backend. They need Go 1.26 and redis-server: see .ci/install-go.
GO_TOOLS := .tools/go
GO_MODULES := clients/go clients/go/tools examples/backend
GO_WITH_SERVER := $(BIN)/python scripts/with_server.py

.PHONY: generate-go check-generated-go test-go lint-go test-go-client test-go-package test-go-backend

$(GO_TOOLS)/protoc-gen-go: GO_TOOL := google.golang.org/protobuf/cmd/protoc-gen-go
$(GO_TOOLS)/protoc-gen-go-grpc: GO_TOOL := google.golang.org/grpc/cmd/protoc-gen-go-grpc
$(GO_TOOLS)/staticcheck: GO_TOOL := honnef.co/go/tools/cmd/staticcheck
$(GO_TOOLS)/%: clients/go/tools/go.mod
	go -C clients/go/tools build -o "$(CURDIR)/$@" $(GO_TOOL)
	touch $@

build/go-stubs: $(VENV)/.lint $(GO_TOOLS)/protoc-gen-go $(GO_TOOLS)/protoc-gen-go-grpc
	rm -rf $@
	$(BIN)/buf generate --template clients/go/buf.gen.yaml --output $@
.PHONY: build/go-stubs

generate: generate-go
generate-go: build/go-stubs
	rm -rf clients/go/gen
	cp -R build/go-stubs/gen clients/go/gen

check-generated: check-generated-go
check-generated-go: build/go-stubs
	diff -r build/go-stubs/gen clients/go/gen

## Lint and test the Go client, its package and the reference backend.
test-go: lint-go test-go-client test-go-package test-go-backend

lint-go: $(GO_TOOLS)/staticcheck
	unformatted=$$(gofmt -l $(GO_MODULES)) && test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	for module in $(GO_MODULES); do \
		(cd $$module && go mod tidy -diff && go vet ./... && "$(CURDIR)/$<" ./...) || exit 1; done

test-go-client: $(VENV)/.caipan
	$(GO_WITH_SERVER) go -C clients/go test -count=1 $(ARGS) ./...

test-go-package: $(VENV)/.caipan
	$(GO_WITH_SERVER) clients/go/tools/try-package.sh

test-go-backend: $(VENV)/.caipan
	$(GO_WITH_SERVER) go -C examples/backend test -count=1 $(ARGS) ./...
