"""Describes a move to the net, and the play that is on the table after it."""

from typing import Final, final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import ACE, BIG_JOKER, SMALL_JOKER, THREE
from caipan_engine.gouji.asking import next_asked, would_burn
from caipan_engine.gouji.board import opposite, teammates
from caipan_engine.gouji.last_three import is_smothered
from caipan_engine.gouji.plays import is_gouji, is_natural_gouji
from caipan_engine.gouji.rules import SEATS, Opening
from caipan_engine.seats import NOBODY, has
from caipan_player.candidates import Inputs
from caipan_player.gouji import layout
from caipan_player.gouji.me import Me
from caipan_player.gouji.odds import Odds
from caipan_player.threat import grade

OWN: Final = 0
TEAMMATE: Final = 1
OPPONENT: Final = 2
NO_PLAY: Final = 3
"""The sides."""
_FEW_SETS: Final = [0, 1, 2, 2, 3, 3, 3, 4]


def is_burning(me: Me, action: Action) -> bool:
    return action.type is ActionType.BURN or me.table.burner() == me.seat


def _is_guarded(me: Me, action: Action) -> bool:
    """Whether a play of the seat's would be."""
    table = me.table
    if action.type is ActionType.BURN or table.burner() != NOBODY or table.is_free(me.seat):
        return False
    return (table.guarded and table.last_seat == opposite(me.seat)) or is_gouji(me.rules, action.ranks)


@final
class TrickDescriber:
    def __init__(self, me: Me, odds: Odds, inputs: Inputs) -> None:
        self._me: Final = me
        self._table: Final = me.table
        self._odds: Final = odds
        self._inputs: Final = inputs
        self._role: Final = me.situation.role.value - 1
        self._in_burn: Final = me.table.burner() != NOBODY
        self._others: Final = [seat for seat in me.at_turns([1, 2, 3, 4, 5]) if me.table.is_in(seat)]
        self.threat = 0
        """Its grade, for the play that was last described."""

    def describe(self, action: Action) -> int:
        """Returns the side."""
        me, last = self._me, self._table.last
        side = NO_PLAY
        if action.type is ActionType.PLAY or action.type is ActionType.BURN:
            side = OWN
            self._describe_own(action)
        elif last is not None:
            side = TEAMMATE if teammates(me.seat, self._table.last_seat) else OPPONENT
            self._describe_other(side, last.ranks)
        self._inputs.append(layout.MOVE.at(action.type.value, self._role, side))
        return side

    def _describe_own(self, play: Action) -> None:
        me, table, inputs = self._me, self._table, self._inputs
        manner = 2 if self._in_burn or play.type is ActionType.BURN else int(_is_guarded(me, play))
        threat = self._describe_play(OWN, me.seat, play.ranks, manner)
        self._describe_shedding(play.ranks, self._odds.answerers(True) if manner else self._others)
        if me.keeps_three and len(play.ranks) == len(me.hand):
            inputs.append(layout.LAST_BEFORE_THREE.at(manner, threat))
        beaten = table.last_seat
        if beaten != NOBODY and is_smothered(me.rules, len(table.hands[beaten])):
            inputs.append(layout.SMOTHERS.at(int(teammates(me.seat, beaten))))

    def _describe_other(self, side: int, ranks: bytes) -> None:
        me, table = self._me, self._table
        self._describe_play(side, table.last_seat, ranks, 2 if self._in_burn else int(table.guarded))
        self._inputs.append(layout.HOLDER_LENGTH.at(side, layout.LENGTH[me.counts[table.last_seat]]))
        asked: list[int] = []
        seat = next_asked(table, me.seat)
        while seat != NOBODY:
            if not would_burn(table, seat):
                asked.append(seat)
            seat = next_asked(table, seat)
        mates = len([seat for seat in asked if teammates(seat, me.seat)])
        self._inputs.append(layout.STILL_ASKED.at(side, mates, len(asked) - mates))
        rivals = [seat for seat in asked if not teammates(seat, table.last_seat)]
        self._inputs.append(layout.CONTESTED.at(side, grade(self._odds.threat(ranks, rivals))))
        self._describe_shedding(ranks, asked)

    def _describe_shedding(self, ranks: bytes, asked: list[int]) -> None:
        me, size = self._me, len(ranks)
        if ranks[-1] >= SMALL_JOKER:
            return
        for seat in asked:
            if me.counts[seat] >= size:
                sets = self._odds.whole_sets(seat, size, ranks[0], ACE)
                if me.memory.lowest_declined(seat, size) <= ranks[0]:
                    sets //= 4
                left = _FEW_SETS[min(self._odds.sets[seat] >> 8, len(_FEW_SETS) - 1)]
                self._inputs.append(layout.SHEDS_ON.at((seat - me.seat) % SEATS, left, grade(sets)))

    def _higher(self, seat: int, ranks: bytes) -> int:
        """From 0 to 7, how likely a seat's last set is to be higher than a play of its size."""
        above = self._odds.whole_sets(seat, len(ranks), ranks[0], BIG_JOKER)
        return -(-7 * above // max(above + self._odds.whole_sets(seat, len(ranks), THREE - 1, ranks[0]), 32))

    def _describe_play(self, side: int, holder: int, ranks: bytes, manner: int) -> int:
        """Returns the grade of the threat to it."""
        me, table, inputs = self._me, self._table, self._inputs
        size = len(ranks)
        threat = self.threat = grade(self._odds.threat(ranks, self._odds.answerers(manner > 0)))
        inputs.append(layout.HOLDER.at((holder - me.seat) % SEATS, manner, threat))
        inputs.append(layout.PLAY.at(side, size - 1, ranks[0] - THREE))
        inputs.append(layout.PLAY_THREAT.at(side, threat))
        if ranks[-1] >= SMALL_JOKER:
            inputs.append(layout.PLAY_JOKERS.at(side, ranks.count(SMALL_JOKER), ranks.count(BIG_JOKER)))
            return threat
        declined = 0
        for turn in range(1, SEATS):
            seat = (me.seat + turn) % SEATS
            if me.counts[seat] == size and seat != holder:
                inputs.append(layout.GOES_OUT_ON.at(side, turn, self._higher(seat, ranks)))
            if turn % 2 and me.counts[seat] and me.memory.lowest_declined(seat, size) <= ranks[0]:
                declined += 1
        inputs.append(layout.WAS_DECLINED.at(side, declined))
        if manner == 1 and is_natural_gouji(ranks) and not has(table.opened, holder):
            by_fours = me.rules.opening == Opening.FOURS
            if not by_fours or has(table.fours, holder):
                inputs.append(layout.MAY_OPEN.at(side, int(by_fours), threat))
        return threat
