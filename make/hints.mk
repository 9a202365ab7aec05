.PHONY: bench-hints

## How well and how fast Hint plays. Fails if a figure misses its target. Pass flags as ARGS="--preset jj".
bench-hints: $(VENV)/.caipan
	$(BIN)/python benchmarks/hints.py $(ARGS)
