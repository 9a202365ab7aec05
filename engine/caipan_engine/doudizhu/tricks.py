"""The play (出牌): leads, answers and passes, until a seat runs out."""

from caipan_engine.actions import Action, ActionType
from caipan_engine.doudizhu.combinations import Kind, is_bomb
from caipan_engine.doudizhu.position import Position
from caipan_engine.doudizhu.rules import SEATS
from caipan_engine.events import Event, EventType
from caipan_engine.refusals import Reason, Refusal


def judge(position: Position, action: Action) -> Action | Refusal:
    legal = position.situation().legal_readings(action)
    if isinstance(legal, Refusal):
        return legal
    if len(legal) > 1:
        return Refusal(Reason.AMBIGUOUS, tuple(legal))
    reading = legal[0].with_cards(action.cards) if action.cards else legal[0]
    return position.with_real_cards(reading, position.hands[position.seat])


def apply(position: Position, action: Action, events: list[Event]) -> None:
    seat = position.seat
    if action.type == ActionType.PLAY:
        position.put_down(action)
        position.plays[seat] += 1
        if is_bomb(action.kind):
            position.bombs[action.kind - Kind.SOFT_BOMB] += 1
        if not position.hands[seat]:
            position.end(events)
            return
    position.seat = (seat + 1) % SEATS
    if position.seat == position.last_seat:
        position.clear_play()
        events.append(Event(EventType.TRICK_WON, position.seat))
