"""What each seat's plays and passes have given away."""

from typing import Final, final

from caipan_engine.actions import ActionType
from caipan_engine.cards import BIG_JOKER, QUEEN, SMALL_JOKER, TWO
from caipan_engine.events import Event
from caipan_engine.gouji.board import teammates
from caipan_engine.gouji.plays import is_natural_gouji
from caipan_engine.gouji.rules import SEATS
from caipan_engine.seats import NOBODY

SIZES: Final = 4
"""Passes on larger plays count as on this size."""
NEVER: Final = BIG_JOKER + 1
RANKS: Final = BIG_JOKER + 1

# How likely a seat is to hold a card of a rank, by what it has played. Counted in self-play.
_UNPLAYED: Final = 64
_SHED: Final = 1
_SPLIT_FOR_A_SINGLE: Final = 7
_SPLIT_HIGH: Final = 13
_SPENT_A_TWO: Final = 77
_SPENT_A_BIG_JOKER: Final = 160


@final
class Memory:
    """Without a history it says that no seat has done anything."""

    def __init__(self) -> None:
        self.events = 0
        """How many it has taken in."""
        self.twos: Final = [0] * SEATS
        """By seat, how many it has played."""
        self.jokers: Final = [0] * SEATS
        self.led: Final = [0] * SEATS
        """By seat, the rank of its latest lead."""
        self.weights: Final = [_UNPLAYED] * (SEATS * RANKS)
        """By seat and rank."""
        self._declined: Final = [NEVER] * (SEATS * SIZES)
        self._last = (b"", NOBODY, False)

    def catch_up(self, history: list[Event]) -> None:
        last, last_seat, is_plain = self._last
        for event in history[self.events :]:
            action, seat = event.action, event.seat
            if action is None:
                continue
            if action.type is ActionType.PASS:
                if is_plain and not teammates(seat, last_seat):
                    at = seat * SIZES + min(len(last), SIZES) - 1
                    self._declined[at] = min(self._declined[at], last[0])
            elif action.type is ActionType.PLAY or action.type is ActionType.BURN:
                ranks = action.ranks
                is_lead = seat == last_seat or not last
                if is_lead:
                    self.led[seat] = ranks[0]
                self._weigh(seat, ranks, is_lead)
                last, last_seat = ranks, seat
                is_plain = ranks[-1] < SMALL_JOKER and not is_natural_gouji(ranks)
                if ranks[-1] >= TWO:
                    self.twos[seat] += ranks.count(TWO)
                    self.jokers[seat] += ranks.count(SMALL_JOKER) + ranks.count(BIG_JOKER)
        self._last = (last, last_seat, is_plain)
        self.events = len(history)

    def _weigh(self, seat: int, ranks: bytes, is_lead: bool) -> None:
        base, weights = ranks[0], self.weights
        if base < TWO:
            weight = _SHED
            if ranks[-1] == base and base >= QUEEN and (len(ranks) == 1 or not is_lead):
                weight = _SPLIT_HIGH
            elif len(ranks) == 1 and not is_lead:
                weight = _SPLIT_FOR_A_SINGLE
            weights[seat * RANKS + base] = weight
        if TWO in ranks:
            weights[seat * RANKS + TWO] = _SPENT_A_TWO
        if ranks[-1] == BIG_JOKER:
            weights[seat * RANKS + BIG_JOKER] = _SPENT_A_BIG_JOKER

    def lowest_declined(self, seat: int, size: int) -> int:
        """The rank of the other team's lowest plain play of a size on which a seat passed, or NEVER."""
        return self._declined[seat * SIZES + min(size, SIZES) - 1]
