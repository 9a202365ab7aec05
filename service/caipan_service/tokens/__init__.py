"""State tokens. docs/formats.md has the layout, which no later release may stop reading."""
