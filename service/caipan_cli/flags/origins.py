"""Reading --http-origins."""

import re
from typing import Final

from caipan_service.server.settings import BadSetting

_ORIGIN: Final = re.compile(r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?/?")
OPEN_ORIGINS: Final = frozenset({"*", "null"})
"""Each admits every page, since any page can send `Origin: null` from a sandboxed frame."""
_USUAL_PORTS: Final = {"http": "80", "https": "443"}


def read_origins(text: str | None) -> tuple[str, ...]:
    """Each as a browser writes it: in lower case, and without its scheme's usual port."""
    origins = []
    for entry in (text or "").lower().replace(",", " ").split():
        if entry in OPEN_ORIGINS:
            origins.append(entry)
        elif match := _ORIGIN.fullmatch(entry):
            scheme, host, port = match.groups()
            usual = port in (None, _USUAL_PORTS.get(scheme))
            origins.append(f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}")
        else:
            raise BadSetting("http_origins", f"has {entry!r}, which is no origin like https://game.example")
    return tuple(origins)
