"""A slow, obvious Gouji (够级) referee, written from the rulebook alone, to compare the engine with.

Cards are strings of rank letters, weakest first. An action is ("pass",), ("concede",), ("revolution",),
or (kind, cards) with kind "play", "burn", "tribute" or "return_tribute". A debt is
(payer, receiver, count, kind) with kind "opening", "burn" or "place". Trustees and `auto_pass` are left
to the caller.
"""

from itertools import combinations

from .gouji_plays import (
    RANKS,
    base,
    beats,
    is_natural_gouji,
    is_wide_gouji,
    jokers,
    leads,
    sort_cards,
    without,
)

__all__ = ["PRESETS", "Hand", "beats", "leads"]

PASS, CONCEDE, REVOLUTION = ("pass",), ("concede",), ("revolution",)

PRESETS = {
    "duole": {
        "tribute": True,
        "place_points": (2, 1, 0, 0, -1, -2),
        "pass_locks": False,
        "gouji_plays": "natural",
        "opening": "duel",
        "burn_needs_opening": False,
        "burn_last_play": "needs_joker",
        "beaten_burn": "beat_back",
        "revolution": False,
        "tribute_cards": "highest",
        "return_tribute": False,
        "teammate_tribute": "paid",
        "ending": "one_seat",
        "auto_pass": False,
    },
}
PRESETS["shandong"] = PRESETS["duole"] | {
    "place_points": (4, 2, 0, 0, -2, -4),
    "pass_locks": True,
    "gouji_plays": "wide",
    "opening": "strict",
    "burn_needs_opening": True,
    "burn_last_play": "exempt",
    "beaten_burn": "released",
    "revolution": True,
    "tribute_cards": "twos_and_jokers",
    "return_tribute": True,
    "teammate_tribute": "waived",
}


def opposite(seat):
    return (seat + 3) % 6


def teammates(seat, other):
    return seat % 2 == other % 2


def seats_from(seat):
    """All six seats in turn order, this one first."""
    return [(seat + step) % 6 for step in range(6)]


def debts_due(rules, debts):
    """The debts that these rules collect."""
    if not rules["tribute"]:
        return []
    if rules["teammate_tribute"] == "waived":
        return [debt for debt in debts if not teammates(debt[0], debt[1])]
    return list(debts)


class Hand:
    """One deal, from tribute to the last place."""

    def __init__(self, rules, hands, leader, debts=()):
        self.rules = rules
        self.hands = [sort_cards(hand) for hand in hands]
        self.leader = leader
        self.opened = set()
        self.finished = []
        self.failed = []
        self.rebel = None  # the seat that sits out after a revolution
        self.burn = None  # (burner, victim) while a burn lasts
        self.burns_won = []  # (burner, victim), in order

        self.dealt = list(self.hands)  # what each seat still holds of the cards it was dealt
        self.debts = debts_due(rules, debts)
        self.returns = []  # (giver, receiver, count)
        self.may_revolt = seats_from(leader) if rules["revolution"] else []  # seats yet to be asked

        self._clear_trick()
        self._next_bid()

    # Seats

    def is_in(self, seat):
        return seat not in self.finished and seat not in self.failed and seat != self.rebel

    def is_free(self, seat):
        return not self.is_in(opposite(seat)) or len(self.finished) >= 2

    def _in_from(self, seat):
        return [other for other in seats_from(seat) if self.is_in(other)]

    def _is_burner(self, seat):
        return self.burn is not None and self.burn[0] == seat

    def _would_burn(self, seat):
        """Whether answering the play on the table would be a burn for this seat."""
        return self.guarded and seat != opposite(self.player) and not self.is_free(seat)

    def _has_ended(self):
        left = self._in_from(0)
        if self.rules["ending"] == "one_team":
            return all(teammates(seat, left[0]) for seat in left)
        return len(left) == 1

    # Actions

    def legal(self):
        if self.phase == "bidding":
            return self._legal_bids()
        if self.phase != "playing":
            return set()
        plays = leads(self.hands[self.seat])
        if self.table is not None:
            plays = {cards for cards in plays if beats(cards, self.table)}
        if self._is_burner(self.seat):
            return {("play", cards) for cards in plays if self._burner_may_play(cards)} | {CONCEDE}
        if self.table is None:
            return {("play", cards) for cards in plays}
        kind = "burn" if self._would_burn(self.seat) else "play"
        return {(kind, cards) for cards in plays} | {PASS}

    def _burner_may_play(self, cards):
        is_last = cards == self.hands[self.seat]
        return jokers(cards) > 0 or (is_last and self.rules["burn_last_play"] == "exempt")

    def timeout_action(self):
        if self.seat is None:
            raise ValueError("no seat is on turn")
        hand = self.hands[self.seat]
        if self.phase == "bidding":
            if self.debts:
                return ("tribute", self._payment())
            if self.returns:
                return ("return_tribute", hand[: self.returns[0][2]])
            return PASS
        if self._is_burner(self.seat):

            def order(cards):
                first = cards[0]
                body = (cards != hand, RANKS.index(first), -cards.count(first))
                return (*body, jokers(cards), cards.count("R"), cards.count("2"))

            plays = [cards for _, cards in self.legal() - {CONCEDE}]
            return ("play", min(plays, key=order)) if plays else CONCEDE
        if self.table is None:
            return ("play", hand[0] * hand.count(hand[0]))
        return PASS

    def apply(self, action):
        if action not in self.legal():
            raise ValueError(f"illegal action {action!r} for seat {self.seat}")
        if self.phase == "bidding":
            self._bid(action)
        elif action == PASS:
            self.passed.add(self.seat)
            self._ask_next()
        elif action == CONCEDE:
            self._fail_burn()
        else:
            if action[0] == "burn":
                self.burn = (self.seat, self.player)
            self._play(self.seat, action[1])

    # Bidding: debts, then returns, then revolution

    def _payment(self):
        payer, _, count, _ = self.debts[0]
        payable = self.dealt[payer]
        if self.rules["tribute_cards"] == "twos_and_jokers":
            payable = without(payable, base(payable))
        return sort_cards(payable[::-1][:count])

    def _legal_bids(self):
        hand = self.hands[self.seat]
        if self.debts:
            return {("tribute", self._payment())}
        if self.returns:
            return {("return_tribute", "".join(cards)) for cards in combinations(hand, self.returns[0][2])}
        return {PASS, REVOLUTION} if base(hand) == hand else {PASS}

    def _bid(self, action):
        if action[0] == "tribute":
            payer, receiver, _, kind = self.debts.pop(0)
            cards = action[1]
            self.dealt[payer] = without(self.dealt[payer], cards)
            self._give(payer, receiver, cards)
            if self.rules["return_tribute"] and kind == "place" and cards:
                self.returns.append((receiver, payer, len(cards)))
        elif action[0] == "return_tribute":
            giver, receiver, _ = self.returns.pop(0)
            self._give(giver, receiver, action[1])
        else:
            seat = self.may_revolt.pop(0)
            if action == REVOLUTION:
                if self.rebel is not None:
                    self.phase, self.seat = "redeal", None
                    return
                self.rebel = seat
                self.hands[seat] = ""
        self._next_bid()

    def _give(self, giver, receiver, cards):
        self.hands[giver] = without(self.hands[giver], cards)
        self.hands[receiver] = sort_cards(self.hands[receiver] + cards)

    def _next_bid(self):
        if self.debts:
            self.phase, self.seat = "bidding", self.debts[0][0]
        elif self.returns:
            self.phase, self.seat = "bidding", self.returns[0][0]
        elif not all(self.hands[seat] for seat in self._in_from(0)):
            raise ValueError("a seat has no card to start with")
        elif self.may_revolt:
            self.phase, self.seat = "bidding", self.may_revolt[0]
        else:
            self._new_trick(self.leader)

    # Tricks

    def _clear_trick(self):
        self.table = None  # the play to beat
        self.player = None  # who made it
        self.guarded = False
        self.to_ask = []
        self.passed = set()
        self.may_open = set()  # seats that made a guarded natural gouji play in this trick

    def _new_trick(self, leader):
        """End the hand, or give the lead to this seat or the next that is in."""
        self._clear_trick()
        if self._has_ended():
            self.phase, self.seat = "over", None
        else:
            self.phase, self.seat = "playing", self._in_from(leader)[0]

    def _play(self, seat, cards):
        in_duel = self.guarded and self.player == opposite(seat)
        is_gouji = is_wide_gouji if self.rules["gouji_plays"] == "wide" else is_natural_gouji
        self.hands[seat] = without(self.hands[seat], cards)
        if not self.hands[seat]:
            self.finished.append(seat)
        self.table, self.player = cards, seat
        self.guarded = self.burn is None and not self.is_free(seat) and (is_gouji(cards) or in_duel)
        if self.guarded and is_natural_gouji(cards):
            self.may_open.add(seat)

        if self._is_burner(seat):
            if seat in self.finished:
                self.burns_won.append(self.burn)
                self.burn = None
                self._stand()
                return
        elif self.burn is not None:
            if seat in self.finished or self.rules["beaten_burn"] == "released":
                self.burn = None
            elif "R" in cards:
                self._fail_burn()
                return

        if "R" in cards:
            self._stand()
        elif self._has_ended():
            self.phase, self.seat = "over", None
        else:
            self.to_ask = self._seats_to_ask()
            self._ask_next()

    def _seats_to_ask(self):
        facing = opposite(self.player)
        if self.burn is not None:
            return [facing]
        seats = [seat for seat in self._in_from(self.player) if seat != self.player]
        if self.guarded:
            seats = [seat for seat in seats if seat != facing] + [facing]
        if self.rules["burn_needs_opening"]:
            seats = [seat for seat in seats if seat in self.opened or not self._would_burn(seat)]
        if self.rules["pass_locks"] and len(self.finished) < 2:
            seats = [seat for seat in seats if seat not in self.passed or (self.guarded and seat == facing)]
        return seats

    def _ask_next(self):
        if self.to_ask:
            self.seat = self.to_ask.pop(0)
        else:
            self._stand()

    def _stand(self):
        good_enough = self.rules["opening"] == "duel" or is_natural_gouji(self.table)
        if self.guarded and self.player in self.may_open and good_enough:
            self.opened.add(self.player)
        self._new_trick(self.player)

    def _fail_burn(self):
        burner, victim = self.burn
        self.burn = None
        self.failed.append(burner)
        self.hands[burner] = ""
        self._new_trick(opposite(burner) if self.player == opposite(burner) else victim)

    # Result

    def places(self):
        if self.phase != "over":
            raise ValueError("the hand is not over")
        places = self.finished + self._in_from(self.finished[-1]) + self.failed[::-1]
        if self.rebel is not None:
            third = all(teammates(seat, self.rebel) for seat in places[:2])
            places.insert(2 if third else 3, self.rebel)
        return places

    def scores(self):
        return [self.rules["place_points"][self.places().index(seat)] for seat in range(6)]

    def next_debts(self):
        first, second, _, _, fifth, last = self.places()
        debts = [
            (seat, opposite(seat), 1, "opening")
            for seat in range(6)
            if seat not in self.opened and opposite(seat) in self.opened
        ]
        debts += [(victim, burner, 1, "burn") for burner, victim in self.burns_won]
        debts += [(last, first, 2, "place"), (fifth, second, 1, "place")]
        return debts_due(self.rules, debts)

    def next_leader(self):
        return self.places()[-1]
