"""The key that seals states where none is given. It is made once, and only its user can read it."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_state_path

from caipan_service.tokens.key_text import new_state_key, read_state_key


def default_key_file() -> Path:
    """It has the form that `--state-keys-file` reads."""
    return user_state_path("caipan") / "state.key"


def default_key() -> bytes:
    """Raises OSError if the file cannot be made or read, and ValueError if it holds no key."""
    file = default_key_file()
    if not file.exists():
        _make(file)
    if key := read_state_key(file.read_text("utf-8-sig", errors="replace")):
        return key
    raise ValueError(f"{file} holds no state key. Restore it, or delete it and lose the hands that it sealed")


def _make(file: Path) -> None:
    """Linking a finished file is atomic, so processes that start together all read the same key."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent) as draft, suppress(FileExistsError):
        draft.write(f"{new_state_key()}\n".encode())
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, file)
