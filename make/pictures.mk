.PHONY: pictures

## Draw the pictures of `caipan play` in docs/. scripts/draw_play.py names the fonts that it needs.
pictures: $(VENV)/.caipan $(VENV)/.test
	$(PIP) install --upgrade --target build/pictures pillow==13.0.0
	PYTHONPATH=.:build/pictures $(BIN)/python scripts/draw_play.py
