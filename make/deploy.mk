.PHONY: test-deploy test-image soak

## Three replicas behind nginx, and the Compose file and manifests under their own tools. Needs .ci/install-deploy.
test-deploy: $(VENV)/.caipan $(VENV)/.test
	$(BIN)/pytest -m deploy tests/deploy --ignore tests/deploy/image $(ARGS)

## Build the Dockerfile and play against the image. Needs root and .ci/install-deploy --image.
## ARGS="--build-arg CAIPAN_COMPILE=0" is quicker.
test-image: $(VENV)/.caipan $(VENV)/.test
	scripts/test_image.sh $(ARGS)

## A million calls to the compiled build, with no error and no worker above 150 MB. ARGS="--calls 20000 --seconds 60" is shorter.
soak: build/compiled/.caipan build/compiled/.test
	build/compiled/bin/python -m benchmarks.soak $(ARGS)
