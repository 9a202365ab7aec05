# The conformance suite, and the TypeScript and Java clients. They need Node.js 20.19, JDK 17, Maven, OpenSSL
# and Chromium: see .ci/install-clients.
WITH_SERVER := $(BIN)/python scripts/with_server.py
NODE_MODULES := clients/typescript/node_modules/.package-lock.json
NPM := npm --prefix clients/typescript
MVN := mvn --batch-mode --quiet
CHROMIUM ?= $(shell command -v chromium || command -v chromium-browser || command -v google-chrome)

.PHONY: test-clients test-python-client test-typescript test-java build/typescript-stubs build/java-stubs
.PHONY: generate-typescript generate-java check-generated-typescript check-generated-java

## Lint and test all four clients against a live server, and run each from its built package.
test-clients: test-python-client test-typescript test-java test-go

test-python-client: $(VENV)/.caipan $(VENV)/.test
	$(BIN)/pytest tests/clients/test_conformance.py
	$(WITH_SERVER) scripts/try_package.sh python

test-typescript: $(VENV)/.caipan $(NODE_MODULES)
	@test -n "$(CHROMIUM)" || { echo "The deal checker's test needs Chromium: install it, or set CHROMIUM."; exit 1; }
	$(NPM) run lint
	CHROMIUM="$(CHROMIUM)" $(WITH_SERVER) $(NPM) test
	$(WITH_SERVER) scripts/try_package.sh typescript

test-java: $(VENV)/.caipan
	$(WITH_SERVER) $(MVN) --file clients/java clean install -Plint
	$(WITH_SERVER) scripts/try_package.sh java

$(NODE_MODULES): clients/typescript/package-lock.json
	$(NPM) ci --ignore-scripts --no-audit --no-fund
	touch $@

generate: generate-typescript generate-java
check-generated: check-generated-typescript check-generated-java

build/typescript-stubs: $(VENV)/.lint $(NODE_MODULES)
	rm -rf $@
	$(BIN)/buf generate --template clients/typescript/buf.gen.yaml --output $@

generate-typescript: build/typescript-stubs
	rm -rf clients/typescript/src/gen
	cp -R $< clients/typescript/src/gen

check-generated-typescript: build/typescript-stubs
	diff -r $< clients/typescript/src/gen

# The pom pins protoc and the gRPC plugin to the versions of their runtimes.
.tools/java/protoc.exe: clients/java/pom.xml
	rm -rf $(@D)
	$(MVN) --file clients/java -Pgenerators validate -Dgenerators.directory="$(CURDIR)/$(@D)" \
		-Dgenerators.platform=$$(uname -sm | sed 's/Linux /linux-/; s/Darwin /osx-/; s/aarch64/aarch_64/; s/arm64/aarch_64/')
	chmod +x $(@D)/*.exe
	touch $@

build/java-stubs: .tools/java/protoc.exe
	rm -rf $@ && mkdir -p $@
	$< --proto_path=protos --java_out=$@ --grpc-java_out=$@ \
		--plugin=protoc-gen-grpc-java=.tools/java/protoc-gen-grpc-java.exe protos/caipan/*/v1/*.proto

generate-java: build/java-stubs
	rm -rf clients/java/src/gen
	cp -R $< clients/java/src/gen

check-generated-java: build/java-stubs
	diff -r $< clients/java/src/gen
