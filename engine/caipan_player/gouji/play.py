"""The moves that a seat weighs, and the one that a beginner would make."""

from typing import Final

from caipan_engine.actions import PASS, Action, ActionType
from caipan_engine.cards import SMALL_JOKER
from caipan_engine.gouji.board import StageName, teammates
from caipan_engine.gouji.game import GOUJI
from caipan_engine.gouji.situation import Role
from caipan_player.candidates import Candidates
from caipan_player.gouji import shortlist
from caipan_player.gouji.blocking import blocking
from caipan_player.gouji.burning import is_dead_end
from caipan_player.gouji.button import in_button_order
from caipan_player.gouji.fours import keeping_fours
from caipan_player.gouji.hand_inputs import HandDescriber
from caipan_player.gouji.layout import LAYOUT
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds
from caipan_player.gouji.table_inputs import describe_table
from caipan_player.gouji.teammates import is_dear, sparing_teammate, would_smother_teammate
from caipan_player.gouji.trick_inputs import TrickDescriber, is_burning
from caipan_player.gouji.weighing import goes_out
from caipan_player.net import UNIT, shipped

_TEAM_PERCENT: Final = 91
"""How much of self-play's reward is for the team's points, and not for the seat's own."""
_DEAR: Final = UNIT // 16
"""An eighth of a point, by which the net overrates a dear move on a teammate's play."""


def worth_weighing(me: Me) -> list[Action]:
    """At least one legal action. A play that goes out is the only one, and so is opening with the 4s."""
    table = me.table
    if table.stage != StageName.PLAY:
        return GOUJI.legal_actions(table, me.seat)
    moves = shortlist.leads(me) if table.last is None else shortlist.answers(me, me.situation.legal_actions())
    for move in moves:
        if len(move.ranks) == len(me.situation.hand):
            return [move]
    if table.ready and me.situation.role != Role.BURNER:
        return [me.situation.timeout_action()]
    return moves or [me.situation.timeout_action()]


def moves_to_weigh(me: Me) -> list[Action]:
    """Those that a bot of any level chooses from."""
    if would_smother_teammate(me):
        return [PASS]
    actions = worth_weighing(me)
    finishing = [action for action in actions if not is_dead_end(me.situation, action)]
    return blocking(me, keeping_fours(me, sparing_teammate(me, finishing or actions)))


def quick_values(me: Me, actions: list[Action]) -> list[int]:
    """By the net of self-play alone. They compare moves, and are not points."""
    return _less_if_dear(me, actions, shipped("gouji", LAYOUT.size).values(candidates_for(me, actions)))


def net_values(me: Me, actions: list[Action]) -> list[int]:
    """The team's standard points after each, on the nets' scale.

    The refined net has errors of its own, from the luck in its trials, so three parts of it to one of the
    first net are truer than either. Only the refined one has seen a seat go out.
    """
    candidates = candidates_for(me, actions)
    first = shipped("gouji", LAYOUT.size).values(candidates)
    values = shipped("gouji_refined", LAYOUT.size).values(candidates)
    for at, action in enumerate(actions):
        if not goes_out(me, action):
            values[at] = (3 * values[at] + first[at] * _TEAM_PERCENT // 100) // 4
    return _less_if_dear(me, actions, values)


def _less_if_dear(me: Me, actions: list[Action], values: list[int]) -> list[int]:
    return [value - _DEAR * is_dear(me, actions[at]) for at, value in enumerate(values)]


def candidates_for(me: Me, actions: list[Action]) -> Candidates:
    odds, candidates = Odds(me), Candidates()
    describe_table(me, odds, candidates.shared)
    trick, hand = TrickDescriber(me, odds, candidates.own), HandDescriber(me, odds, candidates.own)
    for action in actions:
        side = trick.describe(action)
        spent = me.hand if action.type is ActionType.REVOLUTION else action.ranks
        hand.describe(spent, side, trick.threat, is_burning(me, action))
        candidates.close(action)
    return candidates


def obvious_move(me: Me, actions: list[Action]) -> Action:
    """What the hint button offers first. A beginner never burns, spares teammates, and hoards its jokers."""
    table = me.table
    if table.stage != StageName.PLAY:
        return actions[0]
    plays = in_button_order(me.situation, [action for action in actions if action.ranks])
    if actions[0].type is not ActionType.PASS:
        return plays[0]
    if not plays or teammates(me.seat, table.last_seat) or plays[0].type is ActionType.BURN:
        return actions[0]
    is_late = min(me.counts[table.last_seat], len(me.hand)) <= 10
    return plays[0] if is_late or plays[0].ranks[-1] < SMALL_JOKER else actions[0]
