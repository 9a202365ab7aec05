"""Actions and events, written to the wire. Every game numbers their shared fields alike."""

from typing import Final

from caipan.doudizhu import v1 as doudizhu
from caipan.gouji import v1 as gouji
from caipan_engine.actions import Action
from caipan_engine.events import Event
from caipan_service.wire.fields import Cards, Nested, Number

_TYPE: Final = Number(doudizhu.Action, "type")
_RANKS: Final = Nested(doudizhu.Action, "ranks")
_CARDS: Final = Cards(doudizhu.Action, "cards")
_POINTS: Final = Number(doudizhu.Action, "points")
_KIND: Final = Number(doudizhu.Action, "kind")
_RANK: Final = Number(doudizhu.Action, "rank")

_EVENT_TYPE: Final = Number(doudizhu.Event, "type")
_EVENT_SEAT: Final = Number(doudizhu.Event, "seat")
_EVENT_ACTION: Final = Nested(doudizhu.Event, "action")
_EVENT_CAUSE: Final = Number(doudizhu.Event, "cause")
_EVENT_CARDS: Final = Cards(doudizhu.Event, "cards")
_EVENT_RANK: Final = Number(doudizhu.Event, "rank")
_EVENT_OTHER_SEAT: Final = Number(gouji.Event, "other_seat")
_EVENT_PLACE: Final = Number(gouji.Event, "place")


def _before_ranks(action: Action) -> bytes:
    ranks = _RANKS.head(len(action.ranks)) if action.ranks else b""
    return b"".join(
        [
            _TYPE.of(action.type),
            _POINTS.of(action.points),
            _KIND.of(action.kind),
            _RANK.of(action.rank),
            ranks,
        ]
    )


def write_action(action: Action) -> bytes:
    return _before_ranks(action) + action.ranks + (_CARDS.of(action.cards) if action.cards else b"")


def write_actions(field: Nested, actions: list[Action]) -> bytes:
    """A repeated field of actions that name ranks only. Neighbours mostly differ in their ranks alone."""
    parts = []
    heads: dict[int, bytes] = {}
    for action in actions:
        ranks = action.ranks
        likeness = (((action.type * 32 + action.kind) * 32 + action.rank) * 4 + action.points) * 256 + len(
            ranks
        )
        head = heads.get(likeness)
        if head is None:
            fields = _before_ranks(action)
            head = heads[likeness] = field.head(len(fields) + len(ranks)) + fields
        parts.append(head)
        parts.append(ranks)
    return b"".join(parts)


def write_event(event: Event) -> bytes:
    head = _EVENT_TYPE.of(event.type) + _EVENT_SEAT.optional(event.seat)
    if event.action is not None:
        return head + _EVENT_ACTION.of(write_action(event.action)) + _EVENT_CAUSE.of(event.cause)
    return b"".join(
        [
            head,
            _EVENT_CARDS.of(event.cards),
            _EVENT_RANK.of(event.rank),
            _EVENT_OTHER_SEAT.optional(event.other_seat),
            _EVENT_PLACE.of(event.place),
        ]
    )
