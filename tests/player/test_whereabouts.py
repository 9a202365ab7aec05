"""What a Gouji seat infers from the ranks that the others have played."""

import pytest

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import BIG_JOKER, KING, THREE
from caipan_engine.events import Event, EventType
from caipan_engine.notation import parse_ranks
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds
from tests.player.test_gouji import sight

NINE = parse_ranks("9")[0]


def odds_after(plays, **table):
    """`plays` has each one's seat and cards, and each beats the one before."""
    seen = sight("345 T", played="".join(cards for _, cards in plays), **table)
    seen.history = [
        Event(EventType.ACTION, seat, Action(ActionType.PLAY, parse_ranks(cards))) for seat, cards in plays
    ]
    me = Me(seen)
    return me, Odds(me)


@pytest.mark.parametrize("plays", [[], [(1, "99"), (2, "TT"), (3, "KK"), (1, "AR")]])
def test_the_expected_cards_fit_each_seat_and_each_rank(plays):
    me, odds = odds_after(plays, left={1: 36, 2: 30, 3: 12, 4: 36, 5: 25})
    ranks, seats = range(THREE, BIG_JOKER + 1), range(1, 6)
    for seat in seats:
        cards = sum(odds.cards.halves(seat, rank) for rank in ranks) / 2
        assert cards == pytest.approx(me.counts[seat], abs=3)
    for rank in ranks:
        cards = sum(odds.cards.halves(seat, rank) for seat in seats) / 2
        assert cards == pytest.approx(me.unseen[rank], abs=1.5)


def test_a_rank_that_a_seat_has_shed_lies_with_the_others():
    _, before = odds_after([], left=dict.fromkeys(range(1, 6), 36))
    _, after = odds_after([(1, "99")], left=dict.fromkeys(range(1, 6), 36))
    assert after.cards.halves(1, NINE) == 0 < before.cards.halves(1, NINE)
    assert after.cards.halves(3, NINE) > after.cards.halves(1, NINE)
    assert after.whole_sets(1, 2, NINE - 1, NINE) == 0 < after.whole_sets(3, 2, NINE - 1, NINE)


def test_a_high_set_may_have_been_split_for_an_answer():
    _, odds = odds_after([(5, "99"), (1, "KK")], left=dict.fromkeys(range(1, 6), 36))
    assert 0 < odds.cards.halves(1, KING) < odds.cards.halves(3, KING)
