"""API keys and state keys as text: making them and reading them. No error quotes a key."""

import re
import secrets
from typing import Final

from caipan_cli.flags.files import read_text_file
from caipan_service.server.settings import BadSetting, flag
from caipan_service.tokens.default_key import default_key, default_key_file
from caipan_service.tokens.key_text import KEY_SIZE, read_state_key

MIN_API_KEY_LENGTH: Final = 16


def new_api_key() -> str:
    return "caipan_" + secrets.token_hex(24)


def read_api_keys(name: str, listed: str | None, path: str | None) -> tuple[str, ...]:
    source, keys = _entries(name, listed, path)
    for place, key in keys.items():
        if not re.fullmatch(r"[!-+\--~]+", key):
            raise BadSetting(source, f"has a bad key {place}: use ASCII, with no spaces or commas")
        if len(key) < MIN_API_KEY_LENGTH:
            raise BadSetting(
                source,
                f"has a key of under {MIN_API_KEY_LENGTH} characters {place}. "
                "`caipan keygen --api` makes a good one",
            )
    return tuple(keys.values())


def read_state_keys(name: str, listed: str | None, path: str | None) -> tuple[bytes, ...]:
    source, texts = _entries(name, listed, path)
    keys = []
    for place, text in texts.items():
        key = read_state_key(text)
        if key is None:
            raise BadSetting(
                source,
                f"has a bad key {place}: a state key is {KEY_SIZE} bytes in base64. "
                "`caipan keygen` makes one",
            )
        keys.append(key)
    return tuple(keys)


def read_default_key() -> bytes:
    """The user's own state key, made at its first use. Raises ValueError, which says what is wrong."""
    try:
        return default_key()
    except OSError as error:
        raise ValueError(f"no state key can be kept in {default_key_file()}: {error.strerror}") from None


def _entries(name: str, listed: str | None, path: str | None) -> tuple[str, dict[str, str]]:
    """The setting that the keys came from, and each key by where it stands there."""
    if path is not None:
        if listed is not None:
            raise BadSetting(name, f"cannot go together with {flag(name)}-file")
        name += "_file"
        lines = read_text_file(name, path).decode("utf-8-sig", errors="replace").splitlines()
        found = {f"on line {n}": line for n, line in enumerate(lines, 1) if not line.lstrip().startswith("#")}
    elif listed is not None:
        found = {f"in position {n}": entry for n, entry in enumerate(listed.split(","), 1)}
    else:
        return name, {}
    keys = {place: entry.strip() for place, entry in found.items() if entry.strip()}
    if not keys:
        raise BadSetting(name, "holds no key")
    return name, keys
