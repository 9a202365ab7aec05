"""Who is asked about a play, and in what order. It never depends on hidden cards."""

from typing import Final

from caipan_engine.gouji.position import Position, opposite
from caipan_engine.gouji.rules import SEATS
from caipan_engine.seats import NOBODY, has

_IN_TURN: Final = [1, 2, 3, 4, 5]
_OPPOSITE_LAST: Final = [1, 2, 4, 5, 3]


def next_asked(position: Position, after: int) -> int:
    """Who follows `after`, which made the last play or has just passed on it. NOBODY if the play stands."""
    player = position.last_seat
    if position.burner() != NOBODY:
        # The burner and its opposite are asked about each other's plays, and nobody else is.
        return opposite(player) if after == player else NOBODY
    reached = after == player
    for distance in _OPPOSITE_LAST if position.guarded else _IN_TURN:
        seat = (player + distance) % SEATS
        if (
            reached
            and position.is_in(seat)
            and not _is_locked(position, seat)
            and not _is_barred(position, seat)
        ):
            return seat
        reached = reached or seat == after
    return NOBODY


def _is_locked(position: Position, seat: int) -> bool:
    """With pass locks, a seat that passed is asked only about its opposite's guarded play."""
    if not position.rules.pass_locks or not has(position.passed, seat) or position.two_have_finished():
        return False
    return not (position.guarded and seat == opposite(position.last_seat))


def _is_barred(position: Position, seat: int) -> bool:
    """Where burning needs opening, a seat that could only burn and has not opened is not asked."""
    return position.rules.burn_needs_opening and not has(position.opened, seat) and position.would_burn(seat)
