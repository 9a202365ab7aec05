.PHONY: bench-hints bench-hints-pure

## How well and how fast Hint plays, compiled. Fails if a figure misses its target. ARGS="--preset jj".
bench-hints: build/compiled/.caipan
	build/compiled/bin/python -m benchmarks.hints $(ARGS)

bench-hints-pure: $(VENV)/.caipan
	$(BIN)/python -m benchmarks.hints $(ARGS)
