"""Hints (提示): the legal actions, best first, from what one seat can see."""

from caipan_engine.actions import Action, ActionType
from caipan_engine.gouji.game import GOUJI
from caipan_engine.gouji.hint.sight import Sight


def best_first(sight: Sight) -> list[Action]:
    return sorted(GOUJI.legal_actions(sight.table), key=_order)


def _order(action: Action) -> tuple[bool, bool, int, int, int]:
    ranks = action.ranks or b"\xff"
    base = ranks.count(ranks[0])
    return (action.type == ActionType.BURN, not action.ranks, ranks[0], len(ranks) - base, -base)
