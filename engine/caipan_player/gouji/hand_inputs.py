"""Describes a hand to the net: a set of each rank from 3 to A, and the 2s and jokers to attach."""

from typing import Final, final

from caipan_engine.cards import BIG_JOKER, BYTE, FOUR, SMALL_JOKER, THREE, TWO
from caipan_engine.gouji.board import opposite
from caipan_engine.gouji.plays import is_natural_gouji
from caipan_engine.gouji.rules import Opening
from caipan_engine.seats import has
from caipan_player.candidates import Inputs
from caipan_player.gouji import layout
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds
from caipan_player.gouji.trick_inputs import OWN
from caipan_player.threat import CERTAIN, STRONG, WEAK, grade

_EVEN: Final = 220
"""The threat at which a lead is as likely to stand as not."""


@final
class _Set:
    def __init__(self, odds: Odds, rank: int, size: int, may_guard: bool) -> None:
        self.is_gouji: Final = is_natural_gouji(BYTE[rank] * size)
        self.size: Final = size
        self.threat: Final = odds.to_set(rank, size, odds.answerers(self.is_gouji and may_guard))
        self.leak: Final = self.threat * CERTAIN // (self.threat + _EVEN)
        """Roughly the chance that it is beaten."""
        self.as_cards: Final = layout.SET.at(rank - THREE, size - 1)
        self.as_threatened: Final = layout.SET_THREAT.at(int(self.is_gouji), size - 1, grade(self.threat))


@final
class HandDescriber:
    def __init__(self, me: Me, odds: Odds, inputs: Inputs) -> None:
        self._me: Final = me
        self._odds: Final = odds
        self._inputs: Final = inputs
        self._may_guard: Final = not me.table.is_free(me.seat)
        self._shortest: Final = min([me.counts[seat] for seat in me.opponents], default=0)
        self._to_small_joker: Final = min(odds.of_big_jokers(1, 1, me.opponents), CERTAIN)
        self._sets: Final = [self._set(rank, me.held[rank]) for rank in range(TWO)]

    def _set(self, rank: int, size: int) -> _Set | None:
        return _Set(self._odds, rank, size, self._may_guard) if size else None

    def describe(self, spent: bytes, side: int, threat: int, burning: bool) -> None:
        """The hand without the ranks `spent`, under a play with that grade of threat."""
        me, inputs = self._me, self._inputs
        held = me.held.copy()
        for index in range(len(spent)):
            held[spent[index]] -= 1
        sets = weak = strong = beatable = short = gouji = 0
        leaks: list[int] = []
        for rank in range(THREE, TWO):
            cards = self._sets[rank] if held[rank] == me.held[rank] else self._set(rank, held[rank])
            if cards is not None:
                inputs.append(cards.as_cards)
                inputs.append(cards.as_threatened)
                leaks.append(cards.leak)
                sets += 1
                weak += int(cards.threat >= WEAK)
                strong += int(cards.threat < STRONG)
                beatable += int(cards.threat > 0)
                short += int(cards.size <= self._shortest)
                gouji += int(cards.is_gouji)
        for rank in range(TWO, BIG_JOKER + 1):
            inputs.append(layout.EXTRAS.at(rank - TWO, held[rank]))
            inputs.append(layout.EXTRAS_FOR_SETS.at(rank - TWO, held[rank], (sets + 1) // 2))
        jokers = held[SMALL_JOKER] + held[BIG_JOKER]
        inputs.append(layout.CARDS.at(side, layout.LENGTH[len(me.hand) - len(spent)]))
        inputs.append(layout.SETS.at(side, sets))
        inputs.append(layout.WEAK_SETS.at(side, weak))
        inputs.append(layout.WEAK_OVER_STRONG.at(side, weak - strong - jokers - held[TWO] // 2 + 9))
        inputs.append(layout.UNCOVERED.at(side, int(me.keeps_three), beatable - jokers + 2))
        leak = self._leak(leaks, held)
        inputs.append(layout.LEAKS.at(side, (leak + 63) >> 6))
        if side == OWN:
            inputs.append(layout.RUN_OUT.at((threat + 1) // 2, grade(leak)))
        inputs.append(layout.PRESSURE.at(side, layout.LENGTH[self._shortest]))
        if 0 < self._shortest <= 3:
            inputs.append(layout.SINGLES.at(self._shortest - 1, short))
        if burning:
            inputs.append(layout.BURNING.at(jokers - sets + 3, held[BIG_JOKER] - sets + 4))
        opposite_has = int(has(me.table.opened, opposite(me.seat)))
        inputs.append(layout.OPENING.at(self._opening(spent), opposite_has, gouji))

    def _leak(self, leaks: list[int], held: list[int]) -> int:
        """The weakest set goes last. The next weakest take the jokers, and those after them the 2s."""
        leaks.sort()
        exposed = len(leaks) - held[BIG_JOKER] - int(not self._me.keeps_three)
        bare = exposed - held[SMALL_JOKER]
        with_twos = bare - (held[TWO] + 1) // 2
        leak = 0
        for index in range(exposed):
            if index >= bare:
                leak += leaks[index] * self._to_small_joker // CERTAIN
            else:
                leak += leaks[index] * 2 // 3 if index >= with_twos else leaks[index]
        return leak

    def _opening(self, spent: bytes) -> int:
        table, seat = self._me.table, self._me.seat
        if has(table.opened, seat):
            return 0
        if table.rules.opening != Opening.FOURS:
            return 1
        if not has(table.fours, seat):
            return 3
        return 2 if FOUR not in spent else 0 if table.ready else 3
