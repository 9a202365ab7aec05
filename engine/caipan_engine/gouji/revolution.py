"""Revolution (革命): a seat with no 2 and no joker may sit the hand out."""

from typing import Final

from caipan_engine.actions import PASS, Action, ActionType
from caipan_engine.cards import TWO, ranks_of
from caipan_engine.events import Event, EventType
from caipan_engine.gouji import places
from caipan_engine.gouji.deal import from_full_deck
from caipan_engine.gouji.position import Position, Status
from caipan_engine.gouji.rules import SEATS
from caipan_engine.gouji.stages import begin_play
from caipan_engine.refusals import Reason, Refusal

REVOLUTION: Final = Action(ActionType.REVOLUTION)


def legal_actions(cards: bytes) -> list[Action]:
    return [PASS, REVOLUTION] if ranks_of(cards)[-1] < TWO else [PASS]


def judge(position: Position, action: Action) -> Action | Refusal:
    if action.type != ActionType.PASS and action.type != ActionType.REVOLUTION:
        return Refusal(Reason.WRONG_PHASE)
    legal = action in legal_actions(position.hands[position.seat])
    return action if legal else Refusal(Reason.TOO_STRONG_FOR_REVOLUTION)


def apply(position: Position, action: Action, events: list[Event]) -> Position:
    """Every seat is asked, from the leader on. A second revolution forces a re-deal with the same debts."""
    if action.type == ActionType.REVOLUTION:
        if Status.SAT_OUT in position.status:
            again = from_full_deck(
                position.rules, position.key, position.redeals + 1, position.leader, position.debts
            )
            events.append(Event(EventType.REDEALT, again.seat))
            return again
        places.sit_out(position, position.seat, events)
    position.seat = (position.seat + 1) % SEATS
    if position.seat == position.leader:
        begin_play(position)
    return position
