"""The moves that a seat weighs, and the one that a beginner would make."""

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import SMALL_JOKER
from caipan_engine.gouji.board import StageName, teammates
from caipan_engine.gouji.game import GOUJI
from caipan_engine.gouji.last_three import is_smothered
from caipan_engine.gouji.situation import Role
from caipan_player.candidates import Candidates
from caipan_player.gouji import shortlist
from caipan_player.gouji.button import in_button_order
from caipan_player.gouji.hand_inputs import HandDescriber
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds
from caipan_player.gouji.table_inputs import describe_table
from caipan_player.gouji.trick_inputs import TrickDescriber, is_burning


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


def would_smother_teammate(me: Me) -> bool:
    table = me.table
    if table.last is None or not teammates(me.seat, table.last_seat):
        return False
    return is_smothered(me.rules, len(table.hands[table.last_seat]))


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
