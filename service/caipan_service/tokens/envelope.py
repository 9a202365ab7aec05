"""A token's envelope: its version and game, and either a checksum or a seal."""

from binascii import crc32
from collections.abc import Sequence
from hashlib import sha256
from typing import Final, final

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from caipan.common import v1 as common
from caipan_engine.errors import Problem
from caipan_service.errors import BadRequest, missing, over_limit
from caipan_service.limits import MAX_STATE_BYTES

FORMAT_VERSION: Final = 2
"""The one that is written. Older ones are read."""

_LAST_VERSION: Final = 31
"""Versions stay below the printable characters, so that text is never taken for a later format."""
_PLAIN: Final = 0
_SEALED: Final = 1
_HEAD: Final = 3
_SEALED_HEAD: Final = 7
_CHECKSUM: Final = 4


def key_id(key: bytes) -> bytes:
    return sha256(b"caipan/v1/key-id\0" + key).digest()[: _SEALED_HEAD - _HEAD]


def is_sealed(token: bytes) -> bool:
    """Of a token that has been unwrapped. Anyone can have made one that is not."""
    return token[2] == _SEALED


@final
class Envelope:
    """Wraps one game's states. The first key seals and every key opens; with no keys, nothing is sealed."""

    def __init__(self, game_id: int, keys: Sequence[bytes] = (), accept_unsealed: bool = False) -> None:
        self.sealed: Final = bool(keys)
        self._accepts_unsealed = accept_unsealed or not keys
        self._game_id = game_id
        self._ciphers = {key_id(key): AESSIV(key) for key in keys}
        self._key_id = key_id(keys[0]) if keys else b""
        self._head = bytes((FORMAT_VERSION, game_id, _SEALED if keys else _PLAIN)) + self._key_id

    def wrap(self, body: bytes) -> bytes:
        head = self._head
        if self.sealed:
            return head + self._ciphers[self._key_id].encrypt(body, [head])
        return _with_checksum(head + body)

    def unwrap(self, token: bytes) -> bytes:
        """The body, once the bytes that carry it have been verified."""
        if not token:
            raise missing("state")
        if len(token) > MAX_STATE_BYTES:
            raise over_limit("state", MAX_STATE_BYTES, "bytes")
        if FORMAT_VERSION < token[0] <= _LAST_VERSION:
            raise _refuse(common.ERROR_REASON_STATE_UNKNOWN_VERSION, "later_format")
        if len(token) <= _SEALED_HEAD or not 1 <= token[0] <= FORMAT_VERSION or token[2] > _SEALED:
            raise _refuse(common.ERROR_REASON_STATE_DAMAGED, "not_a_state")
        body = self._unseal(token) if is_sealed(token) else self._verify(token)
        if token[1] != self._game_id:
            raise _refuse(common.ERROR_REASON_STATE_WRONG_GAME, "other_game")
        return body

    def _verify(self, token: bytes) -> bytes:
        if _with_checksum(token[:-_CHECKSUM]) != token:
            raise _refuse(common.ERROR_REASON_STATE_DAMAGED, "damaged_state")
        if not self._accepts_unsealed:
            raise _refuse(common.ERROR_REASON_STATE_UNSEALED, "unsealed")
        return token[_HEAD:-_CHECKSUM]

    def _unseal(self, token: bytes) -> bytes:
        cipher = self._ciphers.get(token[_HEAD:_SEALED_HEAD])
        if cipher is None:
            raise _refuse(common.ERROR_REASON_STATE_UNKNOWN_KEY, "unknown_key")
        try:
            return cipher.decrypt(token[_SEALED_HEAD:], [token[:_SEALED_HEAD]])
        except InvalidTag:
            raise _refuse(common.ERROR_REASON_STATE_TAMPERED, "tampered") from None


def _with_checksum(data: bytes) -> bytes:
    return data + crc32(data).to_bytes(_CHECKSUM, "big")


def _refuse(reason: common.ErrorReason, problem: str) -> BadRequest:
    return BadRequest(reason, "state", Problem(problem))
