"""A Dou Dizhu position in a token."""

from typing import Final

from caipan_engine.actions import ActionType
from caipan_engine.board import Choice, Phase
from caipan_engine.doudizhu.board import OVER, PLAY
from caipan_engine.doudizhu.position import Position
from caipan_engine.doudizhu.variant import Variant
from caipan_engine.invariant import require
from caipan_service.tokens.extension import entry, number, take_number
from caipan_service.tokens.packing import Reader, counted, pack_play, unpack_play

FIRST_RELEASE: Final[dict[str, tuple[int, ...]]] = {
    "scoring": (1, 2, 3),
    "base": (),
    "max_multiplier": (),
    "wild": (1, 2, 3),
    "lone_wild": (1, 2),
    "deck": (42, 54),
    "bidding": (1, 2),
    "forced_bid": (),
    "forced_finish": (),
    "four_single": (),
    "split_rocket": (),
    "anti_spring": (),
    "auto_pass": (),
}
"""The options of format 1. It never changes."""

_SKY: Final = 16
_SHOWN_FIRST: Final = 17
_MORE_BOMBS: Final = 18
_PHASES: Final = list(Phase)


def pack(position: Position) -> bytes:
    last = position.last
    parts = [counted(hand) for hand in position.hands]
    numbers = [position.first_bidder + 1, position.wild, position.phase, position.landlord + 1]
    for bid in position.bids:
        numbers.append(bid + 1)
    numbers += position.plays + position.bombs[:4]
    numbers += [0, 0] if last is None else [last.kind, last.rank]
    return b"".join(parts) + counted(position.kitty) + bytes(numbers) + pack_play(position)


def entries(position: Position) -> bytes:
    bombs = position.bombs
    more_bombs = entry(_MORE_BOMBS, bytes(bombs[4:])) if bombs[4] or bombs[5] else b""
    return number(_SKY, position.sky) + number(_SHOWN_FIRST, position.shown_first) + more_bombs


def unpack(
    reader: Reader, variant: Variant, key: bytes, choices: list[Choice], extra: dict[int, bytes]
) -> Position:
    seats = variant.seats
    hands = [reader.counted() for _ in range(seats)]
    kitty = reader.counted()
    position = Position(variant, key, 0, hands, reader.seat())
    position.kitty = kitty
    position.wild = reader.byte()
    position.sky = take_number(extra, _SKY)
    position.shown_first = take_number(extra, _SHOWN_FIRST)
    position.choices = choices
    phase = reader.byte()
    require(1 <= phase <= len(_PHASES), "the phase")
    position.phase = _PHASES[phase - 1]
    position.landlord = reader.seat()
    position.bids = [bid - 1 for bid in reader.take(seats)]
    position.plays = list(reader.take(seats))
    position.bombs = list(reader.take(4) + Reader(extra.pop(_MORE_BOMBS, b"\0\0")).take(2))
    unpack_play(reader, position, ActionType.PLAY, reader.byte(), reader.byte())
    if position.phase == Phase.BIDDING:
        position.stage = variant.first_open_stage(position).number
    else:
        position.stage = PLAY if position.phase == Phase.PLAYING else OVER
    return position
