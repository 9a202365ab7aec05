"""A state key as text, which a flag, a file and `local()` all take alike."""

from base64 import b64encode
from secrets import token_bytes
from typing import Final

from caipan_service.either_base64 import from_base64

KEY_SIZE: Final = 64
"""AES-256-SIV takes two 32-byte keys."""


def new_state_key() -> str:
    return b64encode(token_bytes(KEY_SIZE)).decode()


def read_state_key(text: str) -> bytes | None:
    """None if the text is no key."""
    try:
        key = from_base64(text.strip().rstrip("="))
    except ValueError:
        return None
    return key if len(key) == KEY_SIZE else None
