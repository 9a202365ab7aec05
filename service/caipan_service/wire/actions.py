"""Actions and events, written to the wire. Every game numbers their shared fields alike."""

from typing import Final

from librt.strings import BytesWriter

from caipan.doudizhu import v1 as doudizhu
from caipan.gouji import v1 as gouji
from caipan_engine.actions import Action
from caipan_engine.events import Event
from caipan_service.wire.fields import Cards, Nested, Number, end

_TYPE: Final = Number(doudizhu.Action, "type")
_RANKS: Final = Nested(doudizhu.Action, "ranks")
_CARDS: Final = Cards(doudizhu.Action, "cards")
_POINTS: Final = Number(doudizhu.Action, "points")
_KIND: Final = Number(doudizhu.Action, "kind")
_RANK: Final = Number(doudizhu.Action, "rank")
_WILDS_AS: Final = Nested(doudizhu.Action, "wilds_as")

_EVENT_TYPE: Final = Number(doudizhu.Event, "type")
_EVENT_SEAT: Final = Number(doudizhu.Event, "seat")
_EVENT_ACTION: Final = Nested(doudizhu.Event, "action")
_EVENT_CAUSE: Final = Number(doudizhu.Event, "cause")
_EVENT_CARDS: Final = Cards(doudizhu.Event, "cards")
_EVENT_RANK: Final = Number(doudizhu.Event, "rank")
_EVENT_OTHER_SEAT: Final = Number(gouji.Event, "other_seat")
_EVENT_PLACE: Final = Number(gouji.Event, "place")
_EVENT_PRICE: Final = Cards(gouji.Event, "price")


def write_action(out: BytesWriter, field: Nested, action: Action) -> None:
    start = field.begin(out)
    _write_fields(out, action)
    end(out, start)


def write_actions(field: Nested, actions: list[Action]) -> bytes:
    out = BytesWriter()
    for action in actions:
        write_action(out, field, action)
    return out.getvalue()


def serialised_action(action: Action) -> bytes:
    out = BytesWriter()
    _write_fields(out, action)
    return out.getvalue()


def _write_fields(out: BytesWriter, action: Action) -> None:
    _TYPE.write(out, action.type)
    _POINTS.write(out, action.points)
    _KIND.write(out, action.kind)
    _RANK.write(out, action.rank)
    if action.ranks:
        _RANKS.write(out, action.ranks)
    if action.wilds_as:
        _WILDS_AS.write(out, action.wilds_as)
    if action.cards:
        _CARDS.write(out, action.cards)


def serialised_event(event: Event) -> bytes:
    out = BytesWriter()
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
    return out.getvalue()
