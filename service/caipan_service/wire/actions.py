"""Actions and events, written to the wire. Every game numbers their shared fields alike."""

from collections.abc import Callable
from typing import Final

from caipan.doudizhu import v1 as doudizhu
from caipan.gouji import v1 as gouji
from caipan_engine.actions import Action
from caipan_engine.events import Event
from caipan_service.wire.fields import Cards, Nested, Number, Pieces, field_of

_TYPE: Final = Number(field_of(doudizhu.Action, "type"))
_RANKS: Final = Nested(field_of(doudizhu.Action, "ranks"))
_CARDS: Final = Cards(field_of(doudizhu.Action, "cards"))
_POINTS: Final = Number(field_of(doudizhu.Action, "points"))
_KIND: Final = Number(field_of(doudizhu.Action, "kind"))
_RANK: Final = Number(field_of(doudizhu.Action, "rank"))
_WILDS_AS: Final = Nested(field_of(doudizhu.Action, "wilds_as"))

_EVENT_TYPE: Final = Number(field_of(doudizhu.Event, "type"))
_EVENT_SEAT: Final = Number(field_of(doudizhu.Event, "seat"))
_EVENT_ACTION: Final = Nested(field_of(doudizhu.Event, "action"))
_EVENT_CAUSE: Final = Number(field_of(doudizhu.Event, "cause"))
_EVENT_CARDS: Final = Cards(field_of(doudizhu.Event, "cards"))
_EVENT_RANK: Final = Number(field_of(doudizhu.Event, "rank"))
_EVENT_OTHER_SEAT: Final = Number(field_of(gouji.Event, "other_seat"))
_EVENT_PLACE: Final = Number(field_of(gouji.Event, "place"))
_EVENT_PRICE: Final = Cards(field_of(gouji.Event, "price"))

_JOINED_AT_ONCE: Final = 200
"""Actions. A join takes 80 bytes for each piece, which is far more than a long list's answer."""
_heads: Final[dict[int, bytes]] = {}
"""All that comes before the ranks of a legal play, by its type, kind, rank and number of cards."""


def write_action(out: Pieces, field: Nested, action: Action) -> None:
    if action.cards or action.points or not action.ranks:
        field.write(out, serialised_action(action))
        return
    # A lead can have thousands of legal actions, which differ in little but their ranks.
    size = len(action.ranks)
    key = ((size << 5 | action.rank) << 5 | action.kind) << 5 | int(action.type)
    head = _heads.get(key)
    if head is None:
        plain = Action(action.type, action.ranks, action.kind, action.rank)
        head = _heads[key] = serialised_action(plain)[:-size]
    tail = _WILDS_AS.of(action.wilds_as) if action.wilds_as else b""
    out.append(field.head(len(head) + size + len(tail)))
    out.append(head)
    out.append(action.ranks)
    out.append(tail)


def write_actions(field: Nested, actions: list[Action], pause: Callable[[], None] | None = None) -> bytes:
    """`pause` is called between the parts of a long list, and may raise to stop the writing."""
    joined: Pieces = []
    for start in range(0, len(actions), _JOINED_AT_ONCE):
        if start and pause is not None:
            pause()
        out: Pieces = []
        for action in actions[start : start + _JOINED_AT_ONCE]:
            write_action(out, field, action)
        joined.append(b"".join(out))
    return b"".join(joined)


def serialised_action(action: Action) -> bytes:
    out: Pieces = []
    _TYPE.write(out, action.type)
    _POINTS.write(out, action.points)
    _KIND.write(out, action.kind)
    _RANK.write(out, action.rank)
    if action.ranks:
        _RANKS.write(out, action.ranks)
    if action.wilds_as:
        _WILDS_AS.write(out, action.wilds_as)
    _CARDS.write(out, action.cards)
    return b"".join(out)


def serialised_event(event: Event) -> bytes:
    out: Pieces = []
    _EVENT_TYPE.write(out, event.type)
    _EVENT_SEAT.write_optional(out, event.seat)
    if event.action is not None:
        write_action(out, _EVENT_ACTION, event.action)
        _EVENT_CAUSE.write(out, event.cause)
    else:
        _EVENT_CARDS.write(out, event.cards)
        _EVENT_RANK.write(out, event.rank)
        _EVENT_OTHER_SEAT.write_optional(out, event.other_seat)
        _EVENT_PLACE.write(out, event.place)
        _EVENT_PRICE.write(out, event.price)
    return b"".join(out)
