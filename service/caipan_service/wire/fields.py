"""Fields written straight to bytes.

Serialised protobuf fields can be joined in any order, so the hot answers are joined from prepared pieces,
several times faster than they can be built as messages. Field numbers come from the generated code.
"""

from typing import Final, final

from google.protobuf.message import Message

from caipan.common import v1 as common
from caipan_engine.cards import BYTE, SMALL_JOKER, ranks_of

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

    def optional(self, value: int) -> bytes:
        """An `optional` field below 256, such as a seat: present at 0, and absent if negative."""
        return self._small[value] if value >= 0 else b""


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


_RANK: Final = Number(common.Card, "rank")
_SUIT: Final = Number(common.Card, "suit")


@final
class Cards:
    """A repeated Card field."""

    def __init__(self, message: type[Message], name: str) -> None:
        field = Nested(message, name)
        self._cards: Final = [field.of(_RANK.of(card >> 3) + _SUIT.of(card & 7)) for card in range(256)]

    def of(self, cards: bytes) -> bytes:
        if not cards:
            return b""
        encoded = self._cards
        return b"".join([encoded[cards[index]] for index in range(len(cards))])


_IN_HAND: Final = Cards(common.Hand, "cards")
_SUITED: Final = _IN_HAND.of(BYTE[1 << 3 | 1])
"""Every card with a suit is written so, but for its rank at index 3 and its suit at index 5."""
_SUIT_OF: Final = bytes([value & 7 for value in range(256)])
_FEW: Final = 30


def write_hands(field: Nested, hands: list[bytes]) -> bytes:
    """A field of sorted Hands of real cards. Many cards are faster to fill in by column."""
    cards = b"".join(hands)
    if len(cards) <= _FEW:
        return b"".join([field.of(_IN_HAND.of(hand)) for hand in hands])
    columns = bytearray(_SUITED * len(cards))
    columns[3::6], columns[5::6] = ranks_of(cards), cards.translate(_SUIT_OF)
    written, start, fields = bytes(columns), 0, []
    for hand in hands:
        suited = len(hand)
        while suited and hand[suited - 1] >> 3 >= SMALL_JOKER:
            suited -= 1
        fields.append(field.of(written[start : start + 6 * suited] + _IN_HAND.of(hand[suited:])))
        start += 6 * len(hand)
    return b"".join(fields)
