"""Lists a hand's plays by construction: each body that its rank counts allow, with each set of kickers.

Kickers never share a rank with the body, so given cards split into a given reading's body and kickers in
one way only, and nothing is listed twice.
"""

from typing import Final, final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import BIG_JOKER, BOTH_JOKERS, ONE, SMALL_JOKER, TWO, rank_counts
from caipan_engine.doudizhu.combinations import Kind, Shape, beats, families, is_bomb, shape_of
from caipan_engine.doudizhu.rules import DECKS, Rules
from caipan_engine.doudizhu.tally import WEIGHT, WILD_MARK, spell
from caipan_engine.doudizhu.wilds import may_go_alone

_PLAY: Final = ActionType.PLAY


def list_plays(
    rules: Rules, hand: bytes, wild: int, to_beat: Action | None, jokers_apart: bool
) -> list[Action]:
    """The plays in the order of their kinds; within a kind shortest first, then lowest first."""
    lister = _Lister(rules, hand, wild, jokers_apart)
    if to_beat is None:
        for family in families(rules.four_single):
            for shape in family:
                if not lister.add_shape(shape, 0):
                    break
        return lister.plays + lister.bombs()
    if not is_bomb(to_beat.kind):
        lister.add_shape(shape_of(to_beat), to_beat.rank)
    return lister.plays + [bomb for bomb in lister.bombs() if beats(bomb, to_beat)]


@final
class _Lister:
    def __init__(self, rules: Rules, hand: bytes, wild: int, jokers_apart: bool) -> None:
        self.size = len(hand)
        self.lowest = DECKS[rules.deck].lowest
        self.counts = rank_counts(hand)
        """The cards that are not wild."""
        self.wild = wild
        self.wilds = self.counts[wild]
        self.counts[wild] = 0
        self.wild_card = WEIGHT[wild] + WILD_MARK
        self.lone_wilds = self.wilds > 0 and may_go_alone(rules, hand, wild)
        self.rocket = hand.endswith(BOTH_JOKERS)
        if not jokers_apart:
            self.counts[SMALL_JOKER] = self.counts[BIG_JOKER] = 0
        self.plays: list[Action] = []

    def add_shape(self, shape: Shape, above: int) -> bool:
        """Add the plays of a shape with a rank over `above`. False if the hand has no body for it."""
        if shape.size > self.size:
            return False
        wilds = self.wilds if shape.takes_wilds else 0
        counts, width, length, kind = self.counts, shape.width, shape.length, shape.kind
        found = False
        for top in range(max(above + 1, self.lowest + length - 1), shape.highest + 1):
            if counts[top] + wilds < width:
                continue
            first = top - length + 1
            spare = wilds
            for rank in range(first, top + 1):
                if counts[rank] < width:
                    spare -= width - counts[rank]
                    if spare < 0:
                        break
            if spare < 0:
                continue
            found = True
            bodies = self._chains(first, top, width, spare) if length > 1 else self._sets(top, shape, wilds)
            if not shape.kickers:
                for body in bodies:
                    self.plays.append(Action(_PLAY, spell(body), kind, top))
            elif bodies:
                kickers = self._kickers(first, top, shape, spare)
                too_many_wilds = (wilds + 1) * WILD_MARK
                wild_bomb = 4 * self.wild_card
                for body in bodies:
                    for kicker in kickers:
                        tally = body + kicker
                        if tally < too_many_wilds and tally != wild_bomb:
                            self.plays.append(Action(_PLAY, spell(tally), kind, top))
        return found

    def _sets(self, rank: int, shape: Shape, wilds: int) -> list[int]:
        """The ways to make a body of one rank. Made only of wild cards, it has their own rank."""
        width = shape.width
        if rank == self.wild:
            return [width * self.wild_card] if shape.kickers or self.lone_wilds else []
        return [
            held * WEIGHT[rank] + (width - held) * self.wild_card
            for held in range(min(self.counts[rank], width), max(width - wilds, 1) - 1, -1)
        ]

    def _chains(self, first: int, top: int, width: int, spare: int) -> list[int]:
        """The ways to make a chain: wild cards fill its gaps, and `spare` more may replace held cards."""
        chain = 0
        for rank in range(first, top + 1):
            held = min(self.counts[rank], width)
            chain += held * WEIGHT[rank] + (width - held) * self.wild_card
        chains = [chain]
        if spare:
            too_many_wilds = (self.wilds + 1) * WILD_MARK
            for rank in range(first, top + 1):
                swap = self.wild_card - WEIGHT[rank]
                swapped = chains
                for _ in range(min(self.counts[rank], width)):
                    swapped = [other + swap for other in swapped if other + WILD_MARK < too_many_wilds]
                    chains = chains + swapped
        return chains

    def _kickers(self, first: int, top: int, shape: Shape, spare: int) -> list[int]:
        """The sets of kickers for a body: of other ranks, and never four of a rank or both jokers."""
        wanted, counts = shape.kickers, self.counts
        too_many_wilds = (spare + 1) * WILD_MARK
        by_count: list[list[int]] = [[0]] + [[] for _ in range(wanted)]
        for rank in range(self.lowest, TWO + 1):
            held = counts[rank]
            if not held or first <= rank <= top:
                continue
            weight = WEIGHT[rank]
            for count in range(wanted, 0, -1):
                grown = by_count[count]
                if shape.kicker_width == 1:
                    for taken in range(1, min(held, count, 3) + 1):
                        for smaller in by_count[count - taken]:
                            grown.append(smaller + taken * weight)
                else:
                    for smaller in by_count[count - 1]:
                        if held > 1:
                            grown.append(smaller + 2 * weight)
                        if smaller + WILD_MARK < too_many_wilds:
                            grown.append(smaller + weight + self.wild_card)
        if shape.kicker_width == 1:
            jokers = [WEIGHT[joker] for joker in BOTH_JOKERS if counts[joker]]
            for count in range(wanted, 0, -1):
                by_count[count] += [smaller + joker for joker in jokers for smaller in by_count[count - 1]]
        kickers = by_count[wanted]
        for missing in range(1, min(wanted, spare // shape.kicker_width) + 1):
            filling = missing * shape.kicker_width * self.wild_card
            kickers += [smaller + filling for smaller in by_count[wanted - missing]]
        return kickers

    def bombs(self) -> list[Action]:
        """Weakest first."""
        soft: list[Action] = []
        hard: list[Action] = []
        fewest = max(4 - self.wilds, 1)
        for rank in range(self.lowest, TWO + 1):
            count = self.counts[rank]
            if count < fewest:
                continue
            for held in range(min(count, 3), fewest - 1, -1):
                tally = held * WEIGHT[rank] + (4 - held) * self.wild_card
                soft.append(Action(_PLAY, spell(tally), Kind.SOFT_BOMB.value, rank))
            if count == 4:
                hard.append(Action(_PLAY, ONE[rank] * 4, Kind.HARD_BOMB.value, rank))
        if self.rocket:
            hard.append(Action(_PLAY, BOTH_JOKERS, Kind.ROCKET.value, BIG_JOKER))
        if self.wilds == 4:
            hard.append(Action(_PLAY, ONE[self.wild] * 4, Kind.WILD_BOMB.value, self.wild))
        return soft + hard
