"""Reading and writing the bytes of a snapshot, and the part of it that every game has."""

from typing import Final, final

from caipan_engine.actions import ACTION_TYPES, Action, ActionType
from caipan_engine.board import Board
from caipan_engine.cards import BYTE, ranks_of
from caipan_engine.errors import ImpossibleState
from caipan_service.errors import later_release

_LONG: Final = 255


def counted(data: bytes) -> bytes:
    """After their count, which is one byte; or from 255 on, that byte and two more."""
    return BYTE[len(data)] + data if len(data) < _LONG else BYTE[_LONG] + long_counted(data)


def long_counted(data: bytes) -> bytes:
    """Up to 65,535 bytes, after their count."""
    return BYTE[len(data) >> 8] + BYTE[len(data) & 255] + data


@final
class Reader:
    def __init__(self, data: bytes, start: int = 0) -> None:
        self._data: Final = data
        self._at = start

    def byte(self) -> int:
        at = self._at
        if at >= len(self._data):
            raise ImpossibleState("it is cut short")
        self._at = at + 1
        return self._data[at]

    def seat(self) -> int:
        """Seats are stored plus one, so that 0 is nobody."""
        return self.byte() - 1

    def take(self, size: int) -> bytes:
        at = self._at
        if at + size > len(self._data):
            raise ImpossibleState("it is cut short")
        self._at = at + size
        return self._data[at : at + size]

    def counted(self) -> bytes:
        size = self.byte()
        return self.take(size) if size < _LONG else self.long_counted()

    def long_counted(self) -> bytes:
        return self.take(self.byte() << 8 | self.byte())

    def is_done(self) -> bool:
        return self._at >= len(self._data)

    def rest(self) -> bytes:
        return self._data[self._at :]


def pack_play(position: Board) -> bytes:
    """Who is on turn, the cards played, and how many of them are the play to beat."""
    last = position.last
    size = 0 if last is None else len(last.cards)
    return BYTE[position.seat + 1] + BYTE[position.last_seat + 1] + BYTE[size] + counted(position.played)


def unpack_play(reader: Reader, position: Board, action_type: ActionType, kind: int, rank: int) -> None:
    position.seat = reader.seat()
    position.last_seat = reader.seat()
    size = reader.byte()
    position.played = reader.counted()
    if size > len(position.played):
        raise ImpossibleState("the last play is longer than all the cards played")
    if size:
        cards = position.played[-size:]
        position.last = Action(action_type, ranks_of(cards), kind, rank, 0, cards)


def pack_move(seat: int, action: Action) -> bytes:
    head = BYTE[seat] + BYTE[action.type] + BYTE[action.points] + BYTE[action.kind] + BYTE[action.rank]
    return head + counted(action.cards) + counted(action.wilds_as)


def unpack_move(reader: Reader) -> tuple[int, Action]:
    seat, action_type = reader.byte(), ACTION_TYPES.get(reader.byte())
    if action_type is None:
        raise later_release()
    points, kind, rank = reader.byte(), reader.byte(), reader.byte()
    cards, wilds_as = reader.counted(), reader.counted()
    if wilds_as and not wilds_as.isascii():
        raise ImpossibleState("a wild card stands for no rank")
    return seat, Action(action_type, ranks_of(cards), kind, rank, points, cards, wilds_as)
