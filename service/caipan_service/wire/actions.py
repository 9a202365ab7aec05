"""Actions and events, written to the wire. Every game numbers their shared fields alike."""

from typing import Final, final

from google.protobuf.message import Message

from caipan.doudizhu import v1 as doudizhu
from caipan.gouji import v1 as gouji
from caipan_engine.actions import PASS, Action
from caipan_engine.events import Event
from caipan_service.wire.fields import Cards, Nested, Number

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


def _likeness(action: Action) -> int:
    """All of an action but its ranks and what they stand for, as one number. It has a few thousand values."""
    reading = ((action.type * 32 + action.kind) * 32 + action.rank) * 8 + action.points
    return (reading * 256 + len(action.ranks)) * 16 + len(action.wilds_as)


def _before_ranks(action: Action) -> bytes:
    fields = _TYPE.of(action.type) + _POINTS.of(action.points) + _KIND.of(action.kind) + _RANK.of(action.rank)
    return fields + _RANKS.head(len(action.ranks)) if action.ranks else fields


_PASS: Final = _before_ranks(PASS)


def write_action(action: Action) -> bytes:
    if action is PASS:
        return _PASS
    fields = _before_ranks(action) + action.ranks
    if action.wilds_as:
        fields += _WILDS_AS.of(action.wilds_as)
    return fields + _CARDS.of(action.cards) if action.cards else fields


@final
class Actions:
    """A repeated field of legal actions. They name ranks only, so all before the ranks can be remembered."""

    def __init__(self, message: type[Message], name: str) -> None:
        self._field: Final = Nested(message, name)
        self._heads: Final[dict[int, bytes]] = {}

    def of(self, actions: list[Action]) -> bytes:
        written = bytearray()
        previous, head, before_wilds = -1, b"", b""
        for action in actions:
            likeness = _likeness(action)
            if likeness != previous:
                previous = likeness
                head = self._heads.get(likeness) or self._remember(likeness, action)
                before_wilds = _WILDS_AS.head(len(action.wilds_as))
            written += head
            written += action.ranks
            if action.wilds_as:
                written += before_wilds
                written += action.wilds_as
        return bytes(written)

    def _remember(self, likeness: int, action: Action) -> bytes:
        fields = _before_ranks(action)
        head = self._heads[likeness] = self._field.head(len(write_action(action))) + fields
        return head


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
            _EVENT_PRICE.of(event.price),
        ]
    )
