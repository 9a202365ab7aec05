"""Seats, and sets of seats as bit masks."""

from typing import Final

NOBODY: Final = -1


def has(seats: int, seat: int) -> bool:
    return seats >> seat & 1 == 1


def including(seats: int, seat: int) -> int:
    return seats | 1 << seat


def excluding(seats: int, seat: int) -> int:
    return seats & ~(1 << seat)


def members(seats: int) -> tuple[int, ...]:
    return tuple([seat for seat in range(seats.bit_length()) if has(seats, seat)])
