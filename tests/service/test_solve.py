"""Solve."""

import pytest

from caipan.common import v1 as common
from caipan_engine.notation import format_ranks
from caipan_service.referee.failure import Failure
from tests.support.callers import Gone
from tests.support.local import SEED, Local
from tests.support.script import endgame

DOUDIZHU = Local("doudizhu")


def solved(table):
    return DOUDIZHU.Solve(state=table.turn.state)


def cards(actions):
    return [format_ranks(action.ranks) or "P" for action in actions]


@pytest.mark.parametrize(
    ("table", "landlord_wins", "winning"),
    [
        (endgame("3455KK 345522"), True, ["4", "5"]),
        (endgame("3455KK 345522").do("0 55"), False, ["P"]),
        (endgame("45577TTKK2 8AA"), False, []),
        (endgame("4T 9JA TQ", 2, players=3), True, ["T"]),
        (endgame("45K 3A 6 33", preset="four_player").do("0 4; 1 A"), False, ["P"]),
    ],
)
def test_the_verdict_and_a_line_that_plays_to_it(table, landlord_wins, winning):
    answer, turn = solved(table), table.turn
    assert (answer.solved, answer.landlord_wins, answer.line_is_exact) == (True, landlord_wins, True)
    assert cards(answer.winning_actions) == winning
    for action in answer.line:
        turn = DOUDIZHU.act(turn, action).turn
    assert (turn.result.scores[turn.table.landlord] > 0) == landlord_wins


def test_the_loser_does_not_give_up_early():
    assert cards(solved(endgame("3K2 A")).line) == ["2", "P", "3", "A"]


def test_the_verdict_stands_where_the_exact_line_is_out_of_reach():
    answer = solved(endgame("34579TQK2 35689JKA 4678TJQA2", players=3))
    assert answer.solved and answer.line and not answer.line_is_exact


def test_a_hand_that_is_not_in_play_is_refused():
    bidding, over = DOUDIZHU.Deal(seed=SEED), endgame("3 4").do("0 3")
    assert solved(bidding).refusal.reason == common.REFUSAL_REASON_WRONG_PHASE
    assert solved(over).refusal.reason == common.REFUSAL_REASON_HAND_OVER
    assert not solved(bidding).solved and not solved(over).solved


FULL_HANDS = endgame("33456778899TJQQKKA2B 344556678TTJJQKA2 34569TJQKAA22R789", players=3)


def test_a_search_that_runs_out_says_nothing_else():
    assert solved(FULL_HANDS) == DOUDIZHU.pb.SolveResponse(solved=False)


def test_it_stops_when_its_caller_has_gone():
    request = DOUDIZHU.pb.SolveRequest(state=FULL_HANDS.turn.state).SerializeToString()
    with pytest.raises(Failure, match="cancelled"):
        DOUDIZHU.methods["Solve"](request, Gone())
