"""Duels between opposites: guarded plays, and opening (开点)."""

from caipan_engine.events import Event
from caipan_engine.gouji.plays import is_gouji, is_natural_gouji
from caipan_engine.gouji.position import GoujiEvent, Position
from caipan_engine.gouji.rules import Opening
from caipan_engine.seats import has, including


def guard(position: Position, ranks: bytes, answers_duel: bool) -> None:
    """Guard the play just made, if its player is not free and it is a gouji play or carries on a duel."""
    seat = position.last_seat
    position.guarded = (answers_duel or is_gouji(position.rules, ranks)) and not position.is_free(seat)
    if position.guarded and is_natural_gouji(ranks):
        position.duelled = including(position.duelled, seat)


def open_if_earned(position: Position, ranks: bytes, events: list[Event]) -> None:
    """The last play stands. Its player opens if it is guarded, and the seat made a gouji play of its own."""
    seat = position.last_seat
    earned = (
        is_natural_gouji(ranks) if position.rules.opening == Opening.STRICT else has(position.duelled, seat)
    )
    if position.guarded and earned and not has(position.opened, seat):
        position.opened = including(position.opened, seat)
        events.append(Event(GoujiEvent.OPENED, seat))
