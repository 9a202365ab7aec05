"""A slow, obvious Laizi Dou Dizhu, written from the rulebook alone, to compare the engine against.

Cards are strings of the letters 3456789TJQKA2BR, weakest first. An action is ("pass",), ("bid", points)
or ("play", cards, kind, rank). Rules are a dict with the keys of PRESETS["jj"].
"""

from itertools import product

from .doudizhu_readings import RANKS, bomb_level, readings, sort_cards, strength

__all__ = ["PASS", "PRESETS", "RANKS", "Hand", "beats", "legal_plays", "multiplier", "readings"]

PASS = ("pass",)

_JJ = {
    "scoring": "island",
    "base": 1,
    "max_multiplier": 0,
    "wild": "random",
    "lone_wild": "wild_hand",
    "deck": "42",
    "bidding": "first_bid",
    "forced_bid": True,
    "forced_finish": True,
    "four_single": True,
    "split_rocket": False,
    "anti_spring": False,
    "auto_pass": False,
}
_CLASSIC = _JJ | {
    "scoring": "doubling",
    "wild": "none",
    "deck": "54",
    "bidding": "auction",
    "forced_bid": False,
    "forced_finish": False,
    "four_single": False,
    "split_rocket": True,
    "anti_spring": True,
}
PRESETS = {
    "jj": _JJ,
    "classic": _CLASSIC,
    "classic_laizi": _CLASSIC | {"wild": "random", "lone_wild": "any_time"},
}

ISLAND_UNITS = {"SOFT_BOMB": 1, "HARD_BOMB": 2, "ROCKET": 2, "SPRING": 2, "WILD_BOMB": 5}
TOURNAMENT_POINTS = {"SOFT_BOMB": 1, "HARD_BOMB": 2, "ROCKET": 2, "SPRING": 2, "WILD_BOMB": 8}


def beats(play, other):
    """Whether one play action beats another."""
    _, cards, kind, rank = play
    _, other_cards, other_kind, other_rank = other
    if bomb_level(kind) != bomb_level(other_kind):
        return bomb_level(kind) > bomb_level(other_kind)
    same_shape = kind == other_kind and len(cards) == len(other_cards)
    return same_shape and RANKS.index(rank) > RANKS.index(other_rank)


def sub_hands(hand):
    """Every distinct non-empty selection of cards from the hand."""
    choices = [[rank * count for count in range(hand.count(rank) + 1)] for rank in RANKS]
    return [cards for cards in map("".join, product(*choices)) if cards]


def may_leave_hand(cards, hand, wild, rules):
    """Whether the rest of the hand allows these cards to go: the rules on the rocket and on lone wilds."""
    holds_rocket = "B" in hand and "R" in hand
    if holds_rocket and not rules["split_rocket"] and ("B" in cards or "R" in cards):
        return cards == "BR"
    if rules["lone_wild"] == "wild_hand" and set(cards) == {wild} and len(cards) < 4:
        return set(hand) == {wild}
    return True


def plays_of(cards, hand, wild, to_beat, rules):
    """The plays of exactly these cards that are legal, leaving the forced finish aside."""
    # Only a play of the same size, the rocket or a bomb can beat another.
    if to_beat is not None and len(cards) not in (len(to_beat[1]), 2, 4):
        return set()
    if not may_leave_hand(cards, hand, wild, rules):
        return set()
    plays = {("play", cards, kind, rank) for kind, rank in readings(cards, wild, rules)}
    return {play for play in plays if to_beat is None or beats(play, to_beat)}


def legal_plays(hand, wild, to_beat, rules):
    """The legal actions of a hand, with the pass where it is legal. `to_beat` is None for a lead."""
    hand = sort_cards(hand)
    if rules["forced_finish"]:
        finishes = plays_of(hand, hand, wild, to_beat, rules)
        if finishes:
            return finishes
    actions = set() if to_beat is None else {PASS}
    for cards in sub_hands(hand):
        actions |= plays_of(cards, hand, wild, to_beat, rules)
    return actions


def multiplier(events, wild, rules):
    """The multiplier of a hand. `events` has the kind of each bomb played, and "SPRING" for a spring."""
    if rules["scoring"] == "island":
        value = 1
        for unit in range(sum(ISLAND_UNITS[event] for event in events)):
            value = value * 2 if unit < 2 else value + 4
    elif rules["scoring"] == "tournament":
        value = 1 + sum(TOURNAMENT_POINTS[event] for event in events)
    else:
        value = 1
        for event in events:
            value *= 4 if wild is not None and event in ("HARD_BOMB", "ROCKET", "WILD_BOMB") else 2

    cap = rules["max_multiplier"]
    if cap and (value > cap or "WILD_BOMB" in events):
        return cap
    return value


class Hand:
    """One deal, from the first bid to the settlement.

    `wild` is the rank that is wild once there is a landlord, or None. `bid` is the highest bid so far, or
    0. `landlord` is None until the bidding ends. `seat` is None in the phases "over" and "redeal".
    """

    def __init__(self, rules, hands, kitty, first_bidder, wild):
        self.rules = dict(rules)
        self.hands = [sort_cards(hand) for hand in hands]
        self.kitty = kitty
        self.first_bidder = first_bidder
        self.wild = wild
        self.phase = "bidding"
        self.seat = first_bidder
        self.landlord = None
        self.bid = 0
        self.next_first_bidder = None
        self.bids = []  # (seat, action) for each turn of the bidding
        self.turns = []  # (seat, action) for each turn of the play

    def to_beat(self):
        """The play that the seat on turn must beat, or None if it leads."""
        for _, action in reversed(self.turns[-2:]):
            if action != PASS:
                return action
        return None

    def legal(self):
        if self.phase == "playing":
            return legal_plays(self.hands[self.seat], self.wild, self.to_beat(), self.rules)
        if self.phase == "bidding":
            hand = self.hands[self.seat]
            bids = {("bid", points) for points in (1, 2, 3) if points > self.bid}
            must_bid = self.rules["forced_bid"] and self.bid == 0 and ("BR" in hand or "2222" in hand)
            return bids if must_bid else bids | {PASS}
        return set()

    def timeout_action(self):
        legal = self.legal()
        if not legal:
            raise ValueError(f"nobody is on turn in the phase {self.phase!r}")
        if self.phase == "bidding":
            return PASS if PASS in legal else ("bid", 1)

        hand = self.hands[self.seat]
        plays = legal - {PASS}
        finishes = [play for play in plays if play[1] == hand]
        if finishes and (self.rules["forced_finish"] or len(hand) == 1):
            return max(finishes, key=lambda play: strength(play[2:]))
        if PASS in legal:
            return PASS
        singles = [play for play in plays if play[2] == "SINGLE"]
        if singles:
            return min(singles, key=lambda play: RANKS.index(play[3]))
        return ("play", "BR", "ROCKET", "R")

    def apply(self, action):
        """Take the action for the seat on turn. An illegal one raises ValueError and changes nothing."""
        if action not in self.legal():
            raise ValueError(f"{action!r} is not legal")
        if self.phase == "bidding":
            self._apply_bidding(action)
        else:
            self._apply_playing(action)

    def _apply_bidding(self, action):
        self.bids.append((self.seat, action))
        if action != PASS:
            self.bid = action[1]
        bidders = [seat for seat, said in self.bids if said != PASS]
        all_spoke = len(self.bids) == 3

        if bidders and (self.rules["bidding"] == "first_bid" or self.bid == 3 or all_spoke):
            self.phase = "playing"
            self.landlord = self.seat = bidders[-1]
            self.hands[self.landlord] = sort_cards(self.hands[self.landlord] + self.kitty)
        elif all_spoke:
            self.phase = "redeal"
            self.seat = None
            self.next_first_bidder = (self.first_bidder + 1) % 3
        else:
            self.seat = (self.seat + 1) % 3

    def _apply_playing(self, action):
        self.turns.append((self.seat, action))
        if action != PASS:
            for card in action[1]:
                self.hands[self.seat] = self.hands[self.seat].replace(card, "", 1)
        if self.hands[self.seat]:
            self.seat = (self.seat + 1) % 3
        else:
            self.phase = "over"
            self.seat = None

    def scores(self, trustees):
        """Each seat's gain or loss. `trustees` are the seats whose trusteeship counts for the settlement."""
        if self.phase != "over":
            raise ValueError(f"there are no scores in the phase {self.phase!r}")
        landlord_won = not self.hands[self.landlord]
        plays = [(seat, action) for seat, action in self.turns if action != PASS]
        landlord_plays = sum(seat == self.landlord for seat, _ in plays)

        events = [action[2] for _, action in plays if bomb_level(action[2])]
        if landlord_won and landlord_plays == len(plays):
            events.append("SPRING")
        if not landlord_won and landlord_plays == 1 and self.rules["anti_spring"]:
            events.append("SPRING")

        factor = multiplier(events, self.wild, self.rules)
        if self.rules["scoring"] == "tournament":
            stake = self.rules["base"] * (self.bid + factor)
        else:
            stake = self.rules["base"] * self.bid * factor

        scores = [-stake if landlord_won else stake] * 3
        scores[self.landlord] *= -2
        peasants = {0, 1, 2} - {self.landlord}
        absent = peasants & set(trustees)
        if len(absent) == 1:
            [trustee], [partner] = absent, peasants - absent
            if landlord_won:
                scores[trustee], scores[partner] = -2 * stake, 0
            else:
                scores[trustee], scores[partner] = 0, 2 * stake
        return scores
