"""Where a hand of Dou Dizhu stands."""

from enum import IntEnum
from typing import Final, final

from caipan_engine import game
from caipan_engine.cards import NO_RANK
from caipan_engine.doudizhu.rules import SEATS, Rules
from caipan_engine.doudizhu.situation import Situation
from caipan_engine.seats import NOBODY

SILENT: Final = -1
"""In `Position.bids`: the seat has not spoken. A pass is 0."""


class DoudizhuEvent(IntEnum):
    LANDLORD_CHOSEN = 20
    WILD_RANK_CHOSEN = 21


@final
class Position(game.Position):
    def __init__(
        self,
        rules: Rules,
        key: bytes,
        redeals: int,
        hands: list[bytes],
        kitty: bytes,
        first_bidder: int,
        wild: int,
    ) -> None:
        super().__init__(key, redeals, hands, first_bidder)
        self.rules = rules
        self.kitty = kitty
        """Secret until the bidding ends. From then on its cards are also in the landlord's hand."""
        self.first_bidder = first_bidder
        self.wild = wild
        """Secret until the bidding ends."""
        self.landlord = NOBODY
        self.bids = [SILENT] * SEATS
        self.plays = [0] * SEATS
        """How many plays each seat has made."""
        self.bombs = [0] * 4
        """How many were played of each kind: soft, hard, rocket, wild."""

    def copy(self) -> "Position":
        other = Position(
            self.rules, self.key, self.redeals, self.hands.copy(), self.kitty, self.first_bidder, self.wild
        )
        self.copy_play_to(other)
        other.seat = self.seat
        other.landlord = self.landlord
        other.bids = self.bids.copy()
        other.plays = self.plays.copy()
        other.bombs = self.bombs.copy()
        return other

    def highest_bid(self) -> int:
        return max(max(self.bids), 0)

    def shown_kitty(self) -> bytes:
        return b"" if self.landlord == NOBODY else self.kitty

    def shown_wild(self) -> int:
        return NO_RANK if self.landlord == NOBODY else self.wild

    def situation(self) -> Situation:
        return Situation(self.rules, self.hands[self.seat], self.wild, self.last)
