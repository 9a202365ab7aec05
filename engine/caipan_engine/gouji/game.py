"""Gouji behind the game interface."""

from typing import Any, Final, final

from caipan_engine import terms
from caipan_engine.actions import Action, ActionType
from caipan_engine.events import Event
from caipan_engine.game import Game
from caipan_engine.gouji import invariants, revolution, tribute, tricks
from caipan_engine.gouji.deal import Terms, deal
from caipan_engine.gouji.position import Position, Stage
from caipan_engine.gouji.rules import HOUSE_RULES, SEATS, Rules
from caipan_engine.gouji.scoring import Result, facts_of, score
from caipan_engine.gouji.stages import call_next_payer
from caipan_engine.refusals import Refusal
from caipan_engine.trustees import Trustees


@final
class Gouji(Game[Position]):
    def deal(self, terms: terms.Terms[Any], key: bytes, redeals: int) -> Position:
        assert isinstance(terms, Terms)
        return deal(terms, key, redeals)

    def rules(self, position: Position) -> Rules:
        return position.rules

    def legal_actions(self, position: Position) -> list[Action]:
        if position.stage == Stage.PLAY:
            return position.situation().legal_actions()
        if position.stage == Stage.REVOLUTION:
            return revolution.legal_actions(position.hands[position.seat])
        return [] if position.stage == Stage.OVER else tribute.legal_actions(position)

    def timeout_action(self, position: Position) -> Action:
        if position.stage == Stage.PLAY:
            return position.situation().timeout_action()
        return self.legal_actions(position)[0]

    def judge(self, position: Position, action: Action) -> Action | Refusal:
        if position.stage == Stage.PLAY:
            refusal = position.situation().refusal(action)
            return refusal or position.with_real_cards(action, position.hands[position.seat])
        if position.stage == Stage.REVOLUTION:
            return revolution.judge(position, action)
        return tribute.judge(position, action)

    def apply(self, position: Position, action: Action, events: list[Event]) -> Position:
        after = position.copy()
        if position.stage == Stage.PLAY:
            tricks.apply(after, action, events)
        elif position.stage == Stage.REVOLUTION:
            return revolution.apply(after, action, events)
        else:
            tribute.pay(after, action.cards, events)
            call_next_payer(after)
        return after

    def result(self, position: Position, trustees: Trustees) -> Result:
        return score(position.rules, facts_of(position))

    def check(self, position: Position) -> None:
        invariants.check(position)


GOUJI: Final = Gouji("gouji", SEATS, frozenset(ActionType) - {ActionType.BID}, HOUSE_RULES)
