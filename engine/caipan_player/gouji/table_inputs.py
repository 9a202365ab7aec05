"""Describes the table to the net: the rules, the other seats and the history."""

from caipan_engine.cards import BIG_JOKER, SMALL_JOKER, TEN, THREE, TWO
from caipan_engine.gouji.board import teammates
from caipan_engine.gouji.rules import SEATS, BeatenBurn, BurnLastPlay, Ending, GoujiPlays, Opening
from caipan_engine.seats import has
from caipan_player.candidates import Inputs
from caipan_player.gouji import layout
from caipan_player.gouji.me import Me
from caipan_player.gouji.memory import NEVER, SIZES
from caipan_player.gouji.odds import Odds


def describe_table(me: Me, odds: Odds, inputs: Inputs) -> None:
    _describe_rules(me, inputs)
    _describe_seats(me, inputs)
    for rank in range(TEN, TWO + 1):
        inputs.append(layout.UNSEEN.at(rank - THREE, (me.unseen[rank] + 1) // 2))
    for joker in (SMALL_JOKER, BIG_JOKER):
        inputs.append(layout.UNSEEN.at(joker - THREE, me.unseen[joker]))
        inputs.append(layout.UNSEEN_JOKERS.at(joker - SMALL_JOKER, me.unseen[joker], sum(me.unseen) // 22))
    _describe_history(me, inputs)
    _describe_holdings(me, odds, inputs)


def _describe_rules(me: Me, inputs: Inputs) -> None:
    rules = me.rules
    switches = [
        rules.pass_locks,
        rules.gouji_plays == GoujiPlays.WIDE,
        rules.opening == Opening.DUEL,
        rules.opening == Opening.FOURS,
        rules.burn_needs_opening,
        rules.burn_last_play == BurnLastPlay.EXEMPT,
        rules.beaten_burn == BeatenBurn.RELEASED,
        rules.ending == Ending.ONE_TEAM,
        len(me.table.variant.deck.cards) > 216,
        rules.last_three,
        rules.defer,
        rules.counter_burn,
        rules.two_beat_one,
        rules.sweep,
    ]
    for number, is_on in enumerate(switches):
        if is_on:
            inputs.append(layout.RULE.at(number))


def _describe_seats(me: Me, inputs: Inputs) -> None:
    table = me.table
    mates = 0
    best = [0, 0]
    for turn in range(1, SEATS):
        seat = (me.seat + turn) % SEATS
        if table.is_in(seat):
            mates += int(teammates(seat, me.seat))
            inputs.append(layout.SEAT_LENGTH.at(turn, layout.LENGTH[me.counts[seat]]))
            inputs.append(layout.TEAM_LENGTH.at(turn % 2, layout.LENGTH[me.counts[seat]]))
        else:
            best[turn % 2] += int(table.places[seat] <= 3)
            inputs.append(layout.SEAT_PLACE.at(turn, table.places[seat] - 1))
        for state, seats in enumerate([table.opened, table.fours, table.passed]):
            if has(seats, seat):
                inputs.append(layout.SEAT_STATE.at(turn, state))
    inputs.append(layout.LEFT_IN.at(mates, len(me.opponents), int(table.is_free(me.seat))))
    for team in (0, 1):
        if me.rules.sweep and not best[1 - team]:
            inputs.append(layout.SWEEPING.at(team, best[team]))


def _describe_holdings(me: Me, odds: Odds, inputs: Inputs) -> None:
    least = [99, 99]
    for turn in range(1, SEATS):
        seat = (me.seat + turn) % SEATS
        if not me.table.is_in(seat):
            continue
        low = (odds.cards.sets(seat, THREE, TEN) + 64) >> 7
        inputs.append(layout.SEAT_SETS.at(turn, 0, low))
        inputs.append(layout.SEAT_SETS.at(turn, 1, (odds.sets[seat] + 64) >> 7))
        needs = 2 * (low + 8)
        for rank in range(TWO, BIG_JOKER + 1):
            halves = odds.cards.halves(seat, rank)
            inputs.append(layout.SEAT_EXTRAS.at(turn, rank - TWO, halves))
            needs -= halves * (rank - TWO + 1)
        inputs.append(layout.SEAT_NEEDS.at(turn, needs // 2))
        least[turn % 2] = min(least[turn % 2], needs // 2)
    for team in (0, 1):
        inputs.append(layout.TEAM_NEEDS.at(team, least[team]))


def _describe_history(me: Me, inputs: Inputs) -> None:
    memory = me.memory
    if not memory.events:
        if me.table.played:
            inputs.append(layout.NO_HISTORY.at(0))
        return
    for turn in range(1, SEATS):
        seat = (me.seat + turn) % SEATS
        if not me.table.is_in(seat):
            continue
        if memory.twos[seat]:
            inputs.append(layout.SPENT.at(turn, 0, memory.twos[seat]))
        if memory.jokers[seat]:
            inputs.append(layout.SPENT.at(turn, 1, memory.jokers[seat]))
        if memory.led[seat]:
            inputs.append(layout.LED.at(turn, memory.led[seat] - THREE))
        for size in range(1, SIZES + 1):
            rank = memory.lowest_declined(seat, size)
            if rank != NEVER:
                inputs.append(layout.DECLINED.at(turn, size - 1, (rank - THREE) // 3))
