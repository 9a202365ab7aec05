"""Hints (提示): the legal actions, best first, and their values, from what one seat can see."""

from collections.abc import Callable
from typing import Final

from caipan_engine.actions import PASS, Action
from caipan_engine.board import Phase
from caipan_engine.doudizhu.board import Board
from caipan_engine.doudizhu.game import DOUDIZHU
from caipan_engine.observation import Observation
from caipan_player.doudizhu import bids, play
from caipan_player.doudizhu.button import button_list
from caipan_player.doudizhu.chances import chance_of
from caipan_player.doudizhu.layout import LAYOUT
from caipan_player.doudizhu.me import Me
from caipan_player.doudizhu.optimism import without_optimism
from caipan_player.doudizhu.shortlist import plausible
from caipan_player.doudizhu.solver.budget import carry_on
from caipan_player.doudizhu.strong import Strong
from caipan_player.levels import Level, by_value, completed, obvious_first
from caipan_player.net import shipped

_TOLERANCE: Final = {Level.EASY: 2500, Level.NORMAL: 400}
"""How much worse than the best the obvious play may be, in log-odds of `net.UNIT`."""


def best_first(
    seen: Observation[Board],
    level: Level = Level.STRONG,
    limit: int = 0,
    pause: Callable[[], None] = carry_on,
) -> list[Action]:
    """With a `limit`, the list may end anywhere after so many.

    A search calls `pause` about every millisecond, which may raise to stop it.
    """
    me = Me(seen)
    if seen.board.phase == Phase.BIDDING:
        legal = DOUDIZHU.legal_actions(seen.board, seen.viewer)
        return by_value(legal, bids.worths(me, legal, _bid_values(me, legal)))
    best = plausible(me)
    if len(best) > 1:
        best = Strong(me, best, pause).order if level == Level.STRONG else _weaker(me, best, level)
    if 0 < limit <= len(best):
        return best
    legal = me.variant.shortened(seen.board.situation().legal_actions())
    # Where the list is cut, plays from beyond the cut take the place of the last.
    return completed(best, legal)[: len(legal)]


def values(
    seen: Observation[Board], actions: list[Action], pause: Callable[[], None] = carry_on
) -> list[int]:
    """For each of the viewer's legal actions, its side's chance to win after it, in ten-thousandths."""
    me = Me(seen)
    if seen.board.phase == Phase.BIDDING:
        return [
            chance_of(without_optimism(me, value, bids.leads_to_landlord(me, actions[at])))
            for at, value in enumerate(_bid_values(me, actions))
        ]
    return Strong(me, plausible(me), pause).chances(actions)


def _bid_values(me: Me, actions: list[Action]) -> list[int]:
    return shipped("doudizhu", LAYOUT.size).values(bids.bid_candidates(me, actions))


def _weaker(me: Me, legal: list[Action], level: Level) -> list[Action]:
    if finishes := play.finishes(me, legal):
        return finishes
    actions = play.worth_weighing(me, legal)
    if actions[0] == PASS and play.passing_loses(me):
        actions = actions[1:]
    return obvious_first(
        actions, play.net_values(me, actions), play.obvious_move(me, actions), _TOLERANCE[level]
    )


def for_button(seen: Observation[Board]) -> list[Action]:
    """Any player can ask for this, so it never consults the bot."""
    if seen.board.phase == Phase.BIDDING:
        return DOUDIZHU.legal_actions(seen.board, seen.viewer)
    return button_list(seen.board.situation())
