"""A game's deck, and which hands can come from it."""

from typing import TYPE_CHECKING

from caipan_engine.cards import (
    BIG_JOKER,
    BYTE,
    SMALL_JOKER,
    SUITS,
    TWO,
    card,
    has_suit,
    holds,
    in_order,
    rank_counts,
    ranks_of,
    suited,
    without,
)
from caipan_engine.errors import InvalidSetup

if TYPE_CHECKING:
    from mypy_extensions import i64


def pack_from(lowest: int) -> bytes:
    """One pack of cards with its jokers, without the ranks below `lowest`."""
    faces = [card(rank, suit) for rank in range(lowest, TWO + 1) for suit in SUITS]
    return bytes([*faces, card(SMALL_JOKER), card(BIG_JOKER)])


class Deck:
    def __init__(self, cards: bytes) -> None:
        self.cards = in_order(cards)
        self.ranks = ranks_of(self.cards)
        self.rank_counts = rank_counts(self.ranks)
        self.lowest = self.ranks[0]
        faces = sorted(set(self.cards))
        self._numbers = bytes([faces.index(value) if value in faces else len(faces) for value in range(256)])
        self._stock = [
            sum([(self.cards.count(face) >> digit & 1) << number for number, face in enumerate(faces)])
            for digit in range(3)
        ]
        """The binary digits of how many there are of each face, up to seven, with a bit for each face."""

    def has(self, cards: bytes) -> bool:
        """Whether the deck has all of these cards at once. Counting in a list took a tenth of a move."""
        numbers = cards.translate(self._numbers)
        ones: i64 = self._stock[0]
        twos: i64 = self._stock[1]
        fours: i64 = self._stock[2]
        for index in range(len(numbers)):
            number: i64 = numbers[index]
            borrow: i64 = 1 << number
            ones ^= borrow
            borrow &= ones
            twos ^= borrow
            borrow &= twos
            fours ^= borrow
            if borrow & fours:
                return False
        return True

    def has_ranks(self, ranks: bytes) -> bool:
        return holds(self.ranks, ranks)

    def can_give(self, cards: bytes) -> bool:
        """Like `has`, where a card that names no suit may have any."""
        return self.has_ranks(ranks_of(cards)) and self.has(suited(cards))

    def lacks(self) -> str:
        return f"the {len(self.cards)}-card deck lacks one of these cards, or has fewer copies of it"

    def take(self, parts: list[bytes], field: str) -> list[bytes]:
        """Take chosen cards from the deck, giving a free suit to each card that names none."""
        wanted = b"".join(parts)
        if not self.can_give(wanted):
            raise InvalidSetup(field, self.lacks())
        free = without(self.cards, suited(wanted))
        taken = []
        for part in parts:
            filled = b""
            for value in part:
                if not has_suit(value):
                    value = free[ranks_of(free).index(value >> 3)]
                    free = without(free, BYTE[value])
                filled += BYTE[value]
            taken.append(filled)
        return taken
