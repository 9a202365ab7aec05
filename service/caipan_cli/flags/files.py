"""The files that flags name."""

import codecs

from caipan_service.server.settings import BadSetting


def read_text_file(name: str, path: str) -> bytes:
    """A file of keys or PEM. Windows PowerShell's `>` writes UTF-16, which is named rather than misread."""
    data = read_file(name, path)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        wide = data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE))
        raise BadSetting(name, f"names a file in UTF-{32 if wide else 16}; save it as UTF-8")
    return data


def read_file(name: str, path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        # The path is left out: it may be the secret itself, given to the wrong setting.
        raise BadSetting(name, f"names a file that cannot be read: {error.strerror}") from None
