"""Cards as a number, so that joining a body to its kickers is one addition.

A tally has one base-5 digit for each rank, the 3s lowest. Above them it counts the wild cards once more, so
one comparison tells whether it uses more of them than the hand holds.
"""

from itertools import product
from typing import Final

from caipan_engine.cards import BIG_JOKER, ONE, THREE

WEIGHT: Final[list[int]] = [0] * THREE + [5**digit for digit in range(BIG_JOKER + 1 - THREE)]
"""The tally of one card, by rank."""
WILD_MARK: Final = 30_517_578_125  # 5 ** 15
"""What a wild card adds to a tally, besides its rank's weight."""
_GROUP: Final = 3125  # 5 ** 5


def _spellings(first: int) -> list[bytes]:
    runs = [[ONE[rank] * count for count in range(5)] for rank in range(first + 4, first - 1, -1)]
    return [b"".join(parts[::-1]) for parts in product(*runs)]


_LOW: Final = _spellings(THREE)
_MIDDLE: Final = _spellings(THREE + 5)
_HIGH: Final = _spellings(THREE + 10)


def spell(tally: int) -> bytes:
    """A tally's ranks, sorted."""
    upper = tally // _GROUP
    return _LOW[tally % _GROUP] + _MIDDLE[upper % _GROUP] + _HIGH[upper // _GROUP % _GROUP]
