"""A hand's log: the calls that changed it, kept as bytes so that a late call costs what an early one does.

A step is one byte, `code << 3 | seat`, where the code is an ActionType or 8 + a StepType. A bid adds its
points. An action with cards adds their count and the cards, and sets the top bit if a kind and rank follow.
State tokens carry these bytes, so the layout is fixed. Code 9 is kept for action types after the eighth,
which will need a byte of their own.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from caipan_engine.actions import WITH_CARDS, Action, ActionType
from caipan_engine.cards import ONE, ranks_of
from caipan_engine.errors import ImpossibleState
from caipan_engine.seats import has
from caipan_engine.trustees import Trustees

_OTHER_STEPS: Final = 8
_READING: Final = 0x80


class StepType(IntEnum):
    ACTION = 1
    TIMEOUT = 2
    TRUSTEE_ON = 3
    TRUSTEE_OFF = 4


@dataclass(frozen=True)
class Step:
    type: StepType
    seat: int
    action: Action | None = None


def pack_action(seat: int, action: Action) -> bytes:
    head = action.type << 3 | seat
    if action.kind:
        return (
            ONE[head | _READING] + ONE[len(action.cards)] + action.cards + ONE[action.kind] + ONE[action.rank]
        )
    if action.type in WITH_CARDS:
        return ONE[head] + ONE[len(action.cards)] + action.cards
    return ONE[head] + ONE[action.points] if action.points else ONE[head]


def pack_call(step: StepType, seat: int) -> bytes:
    return ONE[(_OTHER_STEPS + step) << 3 | seat]


def pack_trustee_changes(before: Trustees, after: Trustees) -> bytes:
    """The fewest steps with this effect. Off and on again is a change if it began with the last card."""
    packed = b""
    for seat in range((before.seats | after.seats).bit_length()):
        was, now = has(before.seats, seat), has(after.seats, seat)
        if was != now or before.liable(seat) != after.liable(seat):
            if was:
                packed += pack_call(StepType.TRUSTEE_OFF, seat)
            if now:
                packed += pack_call(StepType.TRUSTEE_ON, seat)
    return packed


def unpack(log: bytes) -> list[Step]:
    steps = []
    rest = iter(log)
    try:
        for head in rest:
            code, seat = (head & ~_READING) >> 3, head & 7
            if code > _OTHER_STEPS + StepType.ACTION:
                steps.append(Step(StepType(code - _OTHER_STEPS), seat))
                continue
            action_type = ActionType(code)
            points = next(rest) if action_type == ActionType.BID else 0
            cards = bytes([next(rest) for _ in range(next(rest))]) if action_type in WITH_CARDS else b""
            kind, rank = (next(rest), next(rest)) if head & _READING else (0, 0)
            if sorted(cards) != list(cards):
                raise ValueError
            action = Action(action_type, ranks_of(cards), kind, rank, points, cards)
            steps.append(Step(StepType.ACTION, seat, action))
    except (StopIteration, ValueError):
        raise ImpossibleState("its log cannot be read") from None
    return steps
