"""Starting quickly."""

import sys
from importlib import import_module


def import_structlog() -> None:
    """Load structlog without rich, which it uses only for a console and which is most of its import time."""
    if "rich" not in sys.modules:
        sys.modules["rich"] = None  # type: ignore[assignment]
        try:
            import_module("structlog")
        finally:
            del sys.modules["rich"]
