"""Dou Dizhu behind the game interface."""

from typing import Any, Final, final

from caipan_engine import terms
from caipan_engine.actions import Action, ActionType
from caipan_engine.doudizhu import bidding, invariants, tricks
from caipan_engine.doudizhu.deal import Terms, deal
from caipan_engine.doudizhu.position import Position
from caipan_engine.doudizhu.rules import HOUSE_RULES, SEATS, Rules
from caipan_engine.doudizhu.scoring import Result, facts_of, score
from caipan_engine.events import Event
from caipan_engine.game import Game, Phase
from caipan_engine.refusals import Refusal
from caipan_engine.trustees import Trustees


@final
class Doudizhu(Game[Position]):
    def deal(self, terms: terms.Terms[Any], key: bytes, redeals: int) -> Position:
        assert isinstance(terms, Terms)
        return deal(terms, key, redeals)

    def rules(self, position: Position) -> Rules:
        return position.rules

    def legal_actions(self, position: Position) -> list[Action]:
        if position.phase == Phase.PLAYING:
            return position.situation().legal_actions()
        if position.phase == Phase.OVER:
            return []
        return bidding.legal_bids(position.rules, position.hands[position.seat], position.highest_bid())

    def timeout_action(self, position: Position) -> Action:
        if position.phase == Phase.BIDDING:
            return self.legal_actions(position)[0]
        return position.situation().timeout_action()

    def judge(self, position: Position, action: Action) -> Action | Refusal:
        return (
            bidding.judge(position, action)
            if position.phase == Phase.BIDDING
            else tricks.judge(position, action)
        )

    def apply(self, position: Position, action: Action, events: list[Event]) -> Position:
        after = position.copy()
        if position.phase == Phase.BIDDING:
            return bidding.apply(after, action, events)
        tricks.apply(after, action, events)
        return after

    def result(self, position: Position, trustees: Trustees) -> Result:
        return score(position.rules, facts_of(position, trustees))

    def check(self, position: Position) -> None:
        invariants.check(position)


DOUDIZHU: Final = Doudizhu(
    "doudizhu", SEATS, frozenset((ActionType.PASS, ActionType.BID, ActionType.PLAY)), HOUSE_RULES
)
