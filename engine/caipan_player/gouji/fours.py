"""Keeping the 4s (开点发4). The net alone sometimes sheds them with an opening all but made."""

from typing import Final

from caipan_engine.actions import Action
from caipan_engine.cards import BYTE, FOUR, THREE, TWO
from caipan_engine.gouji.plays import is_natural_gouji
from caipan_engine.seats import has
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds

_SAFE: Final = 50
"""A threat of one chance in five. To keep the 4s on a longer chance costs places."""


def keeping_fours(me: Me, actions: list[Action]) -> list[Action]:
    """Without the 4s, if the seat holds a set that should make it ready and has another move."""
    others = [action for action in actions if FOUR not in action.ranks]
    if not others or len(others) == len(actions) or not has(me.table.fours, me.seat):
        return actions
    return others if _should_open(me) else actions


def _should_open(me: Me) -> bool:
    if me.table.is_free(me.seat):
        return False
    odds = Odds(me)
    for rank in range(THREE, TWO):
        size = me.held[rank]
        is_gouji = size > 0 and is_natural_gouji(BYTE[rank] * size)
        if is_gouji and odds.to_set(rank, size, odds.answerers(True)) < _SAFE:
            return True
    return False
