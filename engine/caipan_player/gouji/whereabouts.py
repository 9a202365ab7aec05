"""Where the unseen cards are likely to lie.

Players shed a rank whole, so its unseen cards are mostly with the seats that have yet to play it. The
memory's weights are scaled, by seat and by rank in turn, until they fit the seats' counts and the ranks'.
"""

from math import comb
from typing import Final, final

from caipan_engine.cards import THREE
from caipan_engine.gouji.rules import SEATS
from caipan_player.gouji.me import Me
from caipan_player.gouji.memory import RANKS

_ROUNDS: Final = 2
_SCALE: Final = 1 << 40
_STEPS: Final = 32
"""A seat's share of a rank's unseen cards is rounded to this many steps, which keeps the tables few."""
_MOST_COPIES: Final = 24
_TABLES: Final = [b""] * ((_STEPS + 1) * (_MOST_COPIES + 1))
_NONE: Final = b"\xff"


def _at_least(share: int, copies: int) -> bytes:
    """By number, the chance that a seat has at least so many of some unseen copies."""
    copies = min(copies, _MOST_COPIES)
    at = share * (_MOST_COPIES + 1) + copies
    if not _TABLES[at]:
        ways = [
            comb(copies, held) * share**held * (_STEPS - share) ** (copies - held)
            for held in range(copies + 1)
        ]
        total = sum(ways)
        _TABLES[at] = bytes([-(-255 * sum(ways[least:]) // total) for least in range(copies + 1)])
    return _TABLES[at]


def chance(table: bytes, wanted: int) -> int:
    """Of at least so many cards. 255 is certain."""
    return table[wanted] if wanted < len(table) else 0


@final
class Whereabouts:
    def __init__(self, me: Me) -> None:
        self._unseen: Final = me.unseen
        self._shares: Final = [0] * (SEATS * RANKS)
        self._tables: Final = [_NONE] * (SEATS * RANKS)
        hands, weights = me.table.hands, me.memory.weights
        seats = [seat for seat in range(SEATS) if hands[seat] and seat != me.seat]
        ranks = [rank for rank in range(THREE, RANKS) if me.unseen[rank] > 0]
        by_seat, by_rank = [0] * SEATS, [copies << 16 for copies in me.unseen]
        totals = [0] * RANKS
        for _ in range(_ROUNDS):
            for seat in seats:
                total = 1
                for rank in ranks:
                    total += weights[seat * RANKS + rank] * by_rank[rank]
                by_seat[seat] = len(hands[seat]) * _SCALE // total + 1
            for rank in ranks:
                total = 1
                for seat in seats:
                    total += weights[seat * RANKS + rank] * by_seat[seat]
                totals[rank] = total
                by_rank[rank] = me.unseen[rank] * _SCALE // total + 1
        for seat in seats:
            for rank in ranks:
                at, total = seat * RANKS + rank, totals[rank]
                share = self._shares[at] = (_STEPS * weights[at] * by_seat[seat] + total // 2) // total
                self._tables[at] = _at_least(share, me.unseen[rank])

    def of_rank(self, seat: int, rank: int) -> bytes:
        """A table for `chance`."""
        return self._tables[seat * RANKS + rank]

    def from_rank(self, seat: int, lowest: int) -> bytes:
        """Likewise, of a rank and all above it together."""
        copies = expected = 0
        for rank in range(lowest, RANKS):
            copies += self._unseen[rank]
            expected += self._unseen[rank] * self._shares[seat * RANKS + rank]
        return _at_least(expected // copies, copies) if copies > 0 else _NONE

    def halves(self, seat: int, rank: int) -> int:
        """Twice the number of cards of a rank that a seat is expected to hold."""
        return (2 * self._unseen[rank] * self._shares[seat * RANKS + rank] + _STEPS // 2) // _STEPS

    def sets(self, seat: int, lowest: int, highest: int) -> int:
        """How many of these ranks a seat is expected to hold, in 256ths."""
        expected = 0
        for rank in range(lowest, highest + 1):
            expected += chance(self._tables[seat * RANKS + rank], 1)
        return expected
