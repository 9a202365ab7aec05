"""Card counting (记牌): how likely each other seat is to beat a play."""

from typing import Final, final

from caipan_engine.cards import ACE, BIG_JOKER, SMALL_JOKER, THREE, TWO
from caipan_engine.gouji.board import opposite
from caipan_engine.gouji.rules import SEATS
from caipan_engine.gouji.two_beat_one import stands_at_once
from caipan_player.gouji.me import Me
from caipan_player.gouji.whereabouts import Whereabouts, chance
from caipan_player.threat import CERTAIN


@final
class Odds:
    def __init__(self, me: Me) -> None:
        self._me: Final = me
        self.cards: Final = Whereabouts(me)
        self.sets: Final = [self.cards.sets(seat, THREE, ACE) for seat in range(SEATS)]
        """By seat, how many it is expected to hold, in 256ths."""
        self._duellists: Final = [
            seat for seat in me.opponents if seat == opposite(me.seat) or me.table.is_free(seat)
        ]
        self._by_base: Final[dict[int, list[int]]] = {}

    def answerers(self, guarded: bool) -> list[int]:
        """Of the seat's own play. Only some opponents may answer a guarded one without burning."""
        return self._duellists if guarded else self._me.opponents

    def to_set(self, rank: int, size: int, seats: list[int]) -> int:
        """The threat to cards without a joker."""
        threat = 0
        for seat in seats:
            if self._me.counts[seat] >= size:
                threat += self._threats(seat, size)[rank]
        return threat

    def threat(self, ranks: bytes, seats: list[int]) -> int:
        if ranks[-1] < SMALL_JOKER:
            return self.to_set(ranks[0], len(ranks), seats)
        if stands_at_once(self._me.rules, ranks):
            return 0
        small, big = ranks.count(SMALL_JOKER), ranks.count(BIG_JOKER)
        threat = self.of_big_jokers(small + 2 * big, len(ranks) + big, seats)
        if ranks[0] >= SMALL_JOKER:
            return threat
        return threat * min(self.to_set(ranks[0], len(ranks) - small - big, seats), CERTAIN) // CERTAIN

    def of_big_jokers(self, wanted: int, size: int, seats: list[int]) -> int:
        """How many of these seats are expected to have so many, and `size` cards in all."""
        threat = 0
        for seat in seats:
            if self._me.counts[seat] >= size:
                threat += chance(self.cards.of_rank(seat, BIG_JOKER), wanted)
        return threat

    def whole_sets(self, seat: int, size: int, above: int, highest: int) -> int:
        """How many sets of just this size a seat is expected to hold. It sheds those at no cost."""
        expected = 0
        for rank in range(above + 1, highest + 1):
            table = self.cards.of_rank(seat, rank)
            expected += chance(table, size) - chance(table, size + 1)
        return expected

    def _threats(self, seat: int, size: int) -> list[int]:
        """By base. A set that is a card short counts a little, since a 2 or a joker could fill it."""
        threats = self._by_base.get(size * SEATS + seat)
        if threats is not None:
            return threats
        threats = self._by_base[size * SEATS + seat] = [0] * (TWO + 1)
        extras = self.cards.from_rank(seat, TWO)
        filling = chance(extras, 1) if size > 1 else 0
        threats[TWO] = chance(self.cards.from_rank(seat, SMALL_JOKER), size) // 2
        threat = chance(extras, size) // 2
        for rank in range(ACE, THREE - 1, -1):
            threats[rank] = threat
            table = self.cards.of_rank(seat, rank)
            whole = chance(table, size)
            threat += whole + (chance(table, size - 1) - whole) * filling // (4 * CERTAIN)
        return threats
