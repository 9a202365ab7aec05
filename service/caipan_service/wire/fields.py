"""Fields written straight to bytes.

Serialised protobuf fields can come in any order, so the hot answers are written from prepared pieces,
several times faster than they can be built as messages. Field numbers come from the generated code.
"""

from typing import Final, final

from google.protobuf.message import Message
from librt.strings import BytesWriter

from caipan.common import v1 as common
from caipan_engine.cards import BYTE

_SMALL: Final = 256


def varint(value: int) -> bytes:
    """Of a number that is not negative."""
    encoded = b""
    while value > 0x7F:
        encoded += BYTE[value & 0x7F | 0x80]
        value >>= 7
    return encoded + BYTE[value]


def _tag(message: type[Message], name: str, wire_type: int) -> bytes:
    return varint(message.DESCRIPTOR.fields_by_name[name].number << 3 | wire_type)


@final
class Number:
    """An integer, bool or enum field."""

    def __init__(self, message: type[Message], name: str) -> None:
        self._tag: Final = _tag(message, name, 0)
        self._small: Final = [self._tag + varint(value) for value in range(_SMALL)]

    def of(self, value: int) -> bytes:
        """The field, left out at 0 as proto3 does."""
        if not value:
            return b""
        return self._small[value] if value < _SMALL else self._tag + varint(value)

    def write(self, out: BytesWriter, value: int) -> None:
        if value:
            out.write(self.of(value))

    def write_optional(self, out: BytesWriter, value: int) -> None:
        """An `optional` field below 256, such as a seat: present at 0, and absent if negative."""
        if value >= 0:
            out.write(self._small[value])


@final
class Nested:
    """A message, bytes or string field; or a packed list of values below 128, such as ranks."""

    def __init__(self, message: type[Message], name: str) -> None:
        self._tag: Final = _tag(message, name, 2)
        self._small: Final = [self._tag + varint(size) for size in range(_SMALL)]

    def head(self, size: int) -> bytes:
        return self._small[size] if size < _SMALL else self._tag + varint(size)

    def of(self, payload: bytes) -> bytes:
        return self.head(len(payload)) + payload

    def write(self, out: BytesWriter, payload: bytes) -> None:
        out.write(self.head(len(payload)))
        out.write(payload)

    def begin(self, out: BytesWriter) -> int:
        """Start a message whose size is not known yet. Write its fields, and give `end` this result."""
        out.write(self._small[0])
        return len(out)


def end(out: BytesWriter, start: int) -> None:
    """Fill in a message's size. From 128 bytes on that copies all of `out`, so keep long lists apart."""
    size = len(out) - start
    if size <= 0x7F:
        out[start - 1] = size
    else:
        fields = out.getvalue()[start:]
        out.truncate(start - 1)
        out.write(varint(size))
        out.write(fields)


_RANK: Final = Number(common.Card, "rank")
_SUIT: Final = Number(common.Card, "suit")


@final
class Cards:
    """A repeated Card field."""

    def __init__(self, message: type[Message], name: str) -> None:
        field = Nested(message, name)
        self._cards: Final = [field.of(_RANK.of(card >> 3) + _SUIT.of(card & 7)) for card in range(256)]

    def write(self, out: BytesWriter, cards: bytes) -> None:
        encoded = self._cards
        for index in range(len(cards)):
            out.write(encoded[cards[index]])


_IN_HAND: Final = Cards(common.Hand, "cards")


def write_hands(out: BytesWriter, field: Nested, hands: list[bytes]) -> None:
    for hand in hands:
        start = field.begin(out)
        _IN_HAND.write(out, hand)
        end(out, start)
