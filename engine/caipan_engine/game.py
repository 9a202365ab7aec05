"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Final, Generic, TypeVar

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import without
from caipan_engine.errors import require
from caipan_engine.events import Event, EventType
from caipan_engine.options import HouseRules, Rules
from caipan_engine.refusals import Refusal
from caipan_engine.seats import NOBODY
from caipan_engine.shuffle import pick_suits
from caipan_engine.terms import Terms
from caipan_engine.trustees import Trustees

RULES_VERSION: Final = 1


class Phase(IntEnum):
    BIDDING = 1
    PLAYING = 2
    OVER = 3


class Position:
    """Where a hand stands. Only `Game.apply` changes one, and only a copy that it has just made."""

    def __init__(self, key: bytes, redeals: int, hands: list[bytes], seat: int) -> None:
        self.key = key
        """The seed mixed with the players' entropy."""
        self.redeals = redeals
        self.hands = hands
        self.seat = seat
        """The seat on turn, or NOBODY."""
        self.phase = Phase.BIDDING
        self.played = b""
        """Every card played, in the order of play."""
        self.last: Action | None = None
        """The play to beat."""
        self.last_seat = NOBODY

    def copy_play_to(self, other: "Position") -> None:
        other.phase = self.phase
        other.played = self.played
        other.last = self.last
        other.last_seat = self.last_seat

    def with_real_cards(self, action: Action, hand: bytes) -> Action:
        """Give suits from `hand` to an action of the seat on turn."""
        if len(action.cards) == len(action.ranks):
            return action
        return action.with_cards(
            pick_suits(hand, action.ranks, action.cards, self.key, self.seat, self.redeals)
        )

    def put_down(self, play: Action) -> None:
        self.hands[self.seat] = without(self.hands[self.seat], play.cards)
        self.played += play.cards
        self.last = play
        self.last_seat = self.seat

    def clear_play(self) -> None:
        self.last = None
        self.last_seat = NOBODY

    def end(self, events: list[Event]) -> None:
        self.phase = Phase.OVER
        self.seat = NOBODY
        events.append(Event(EventType.HAND_OVER))

    def check_basics(self) -> None:
        """The invariants that every game has."""
        seats = len(self.hands)
        over = self.phase == Phase.OVER
        require(self.seat == NOBODY if over else 0 <= self.seat < seats, "the seat on turn")
        for hand in self.hands:
            previous = 0
            for value in hand:
                if value < previous:
                    require(False, "a hand is out of order")
                previous = value
        if self.last is None:
            require(self.last_seat == NOBODY, "a last seat without a play")
        else:
            require(0 <= self.last_seat < seats and self.last_seat != self.seat, "the last seat")
            require(bytes(sorted(self.last.cards)) == self.last.cards, "the last play is out of order")
        require(self.phase != Phase.BIDDING or not self.played, "cards played before the play began")


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]


P = TypeVar("P", bound=Position)


class Game(ABC, Generic[P]):
    def __init__(
        self, name: str, seats: int, action_types: frozenset[ActionType], house_rules: HouseRules[Any]
    ) -> None:
        self.name = name
        self.seats = seats
        self.action_types = action_types
        self.house_rules = house_rules

    @abstractmethod
    def deal(self, terms: Terms[Any], key: bytes, redeals: int) -> P:
        """The position at the start of a deal. Raises InvalidInput if the terms allow none."""

    @abstractmethod
    def rules(self, position: P) -> Rules: ...

    @abstractmethod
    def legal_actions(self, position: P) -> list[Action]:
        """All that the seat on turn may do, without duplicates and in a fixed order."""

    @abstractmethod
    def timeout_action(self, position: P) -> Action: ...

    @abstractmethod
    def judge(self, position: P, action: Action) -> Action | Refusal:
        """The action of the seat on turn with its reading and real cards, or why it is illegal."""

    @abstractmethod
    def apply(self, position: P, action: Action, events: list[Event]) -> P:
        """The position after an action that `judge` returned. Adds what follows from it to `events`."""

    @abstractmethod
    def result(self, position: P, trustees: Trustees) -> Result:
        """The score of a hand that is over."""

    @abstractmethod
    def check(self, position: P) -> None:
        """Raise ImpossibleState unless the other methods can play this position to its end."""
