"""Base64 as protobuf's JSON takes it: in either alphabet, padded or not."""

from base64 import b64decode


def from_base64(text: str) -> bytes:
    """Raises ValueError."""
    return b64decode(text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4), validate=True)
