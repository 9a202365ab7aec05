"""The kinds of play (牌型), their shapes, and which beats which."""

from enum import IntEnum
from typing import Final, final

from caipan_engine.actions import Action
from caipan_engine.cards import ACE, BIG_JOKER, THREE, TWO
from caipan_engine.doudizhu.rules import MAX_HAND


class Kind(IntEnum):
    """In the order of the rules page, which ends with the bombs from weakest to strongest."""

    SINGLE = 1
    PAIR = 2
    TRIO = 3
    TRIO_SINGLE = 4
    TRIO_PAIR = 5
    STRAIGHT = 6
    PAIR_CHAIN = 7
    TRIO_CHAIN = 8
    PLANE_SINGLES = 9
    PLANE_PAIRS = 10
    FOUR_SINGLE = 11
    FOUR_TWO = 12
    FOUR_PAIRS = 13
    SOFT_BOMB = 14
    HARD_BOMB = 15
    ROCKET = 16
    WILD_BOMB = 17


_WEAKEST_BOMB: Final[int] = Kind.SOFT_BOMB.value


@final
class Shape:
    """A body of `length` consecutive ranks, `width` cards of each, and `kickers` singles or pairs."""

    def __init__(
        self, kind: Kind, width: int, length: int = 1, kickers: int = 0, kicker_width: int = 1
    ) -> None:
        self.kind: Final[int] = kind.value
        self.width: Final = width
        self.length: Final = length
        self.kickers: Final = kickers
        self.kicker_width: Final = kicker_width
        self.size: Final = width * length + kickers * kicker_width
        self.highest: Final = ACE if length > 1 else BIG_JOKER if self.size == 1 else TWO
        self.takes_wilds: Final = width < 4


def _lengths(shortest: int) -> range:
    return range(shortest, ACE - THREE + 2)


_FAMILIES: Final = [
    [Shape(Kind.SINGLE, 1)],
    [Shape(Kind.PAIR, 2)],
    [Shape(Kind.TRIO, 3)],
    [Shape(Kind.TRIO_SINGLE, 3, kickers=1)],
    [Shape(Kind.TRIO_PAIR, 3, kickers=1, kicker_width=2)],
    [Shape(Kind.STRAIGHT, 1, length) for length in _lengths(5)],
    [Shape(Kind.PAIR_CHAIN, 2, length) for length in _lengths(3)],
    [Shape(Kind.TRIO_CHAIN, 3, length) for length in _lengths(2)],
    [Shape(Kind.PLANE_SINGLES, 3, length, kickers=length) for length in _lengths(2)],
    [Shape(Kind.PLANE_PAIRS, 3, length, kickers=length, kicker_width=2) for length in _lengths(2)],
    [Shape(Kind.FOUR_SINGLE, 4, kickers=1)],
    [Shape(Kind.FOUR_TWO, 4, kickers=2)],
    [Shape(Kind.FOUR_PAIRS, 4, kickers=2, kicker_width=2)],
]
_WITH_FOUR_SINGLE: Final = [[shape for shape in family if shape.size <= MAX_HAND] for family in _FAMILIES]
_WITHOUT_FOUR_SINGLE: Final = [family for family in _WITH_FOUR_SINGLE if family[0].kind != Kind.FOUR_SINGLE]


def families(four_single: bool) -> list[list[Shape]]:
    """Every shape but the bombs: a list for each kind, shortest first."""
    return _WITH_FOUR_SINGLE if four_single else _WITHOUT_FOUR_SINGLE


def shape_of(play: Action) -> Shape:
    """The shape of a play that is no bomb."""
    family = _WITH_FOUR_SINGLE[play.kind - 1]
    shortest = family[0]
    return family[len(play.ranks) * shortest.length // shortest.size - shortest.length]


def is_bomb(kind: int) -> bool:
    return kind >= _WEAKEST_BOMB


def beats(play: Action, other: Action) -> bool:
    if play.kind != other.kind:
        return is_bomb(play.kind) and play.kind > other.kind
    return len(play.ranks) == len(other.ranks) and play.rank > other.rank


def strength(play: Action) -> tuple[int, int, int]:
    """Orders the readings of the same cards: bombs in their order, then the rank, then the later kind."""
    return (play.kind if is_bomb(play.kind) else 0, play.rank, play.kind)
