"""Reading and writing the bytes of a snapshot, and the part of it that every game has."""

from typing import Final, final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import ONE, ranks_of
from caipan_engine.errors import ImpossibleState
from caipan_engine.game import Position


def counted(data: bytes) -> bytes:
    """Up to 255 bytes, after their count."""
    return ONE[len(data)] + data


def long_counted(data: bytes) -> bytes:
    """Up to 65,535 bytes, after their count."""
    return ONE[len(data) >> 8] + ONE[len(data) & 255] + data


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
        return self.take(self.byte())

    def long_counted(self) -> bytes:
        return self.take(self.byte() << 8 | self.byte())

    def rest(self) -> bytes:
        return self._data[self._at :]


def pack_play(position: Position) -> bytes:
    """Who is on turn, the cards played, and how many of them are the play to beat."""
    last = position.last
    size = 0 if last is None else len(last.cards)
    return ONE[position.seat + 1] + ONE[position.last_seat + 1] + ONE[size] + counted(position.played)


def unpack_play(reader: Reader, position: Position, action_type: ActionType, kind: int, rank: int) -> None:
    position.seat = reader.seat()
    position.last_seat = reader.seat()
    size = reader.byte()
    position.played = reader.counted()
    if size > len(position.played):
        raise ImpossibleState("the last play is longer than all the cards played")
    if size:
        cards = position.played[-size:]
        position.last = Action(action_type, ranks_of(cards), kind, rank, 0, cards)
