"""Hands played through the service in the rulebooks' notation.

A script is steps joined by semicolons, such as `0 KK; 1 burns AA; 2, 4 P`. A step is seats and one of:
cards, with a Dou Dizhu reading if need be (`777Q SOFT_BOMB 7`); `P`; `bids N`; `burns`, `pays` or `returns`
with cards; `concedes`; `revolts`; `timeout`; `on` or `off` for trusteeship.
"""

import re
from hashlib import sha256

from caipan.common import v1 as common
from caipan.doudizhu import v1 as doudizhu_pb
from caipan_engine.notation import format_ranks, parse_ranks
from tests.support.local import SEED, Local, hand
from tests.support.mixes import typed

LOCAL = {game: Local(game) for game in ("doudizhu", "gouji")}

_TYPES = {
    "P": common.ACTION_TYPE_PASS,
    "bids": common.ACTION_TYPE_BID,
    "": common.ACTION_TYPE_PLAY,
    "burns": common.ACTION_TYPE_BURN,
    "concedes": common.ACTION_TYPE_CONCEDE,
    "pays": common.ACTION_TYPE_TRIBUTE,
    "returns": common.ACTION_TYPE_RETURN_TRIBUTE,
    "revolts": common.ACTION_TYPE_REVOLUTION,
}
_VERBS = {number: verb for verb, number in _TYPES.items()}


def rank(letter):
    return parse_ranks(letter)[0] if letter else 0


def action(game, words):
    words = words.split()
    verb = words.pop(0) if words[0] in _TYPES else ""
    made = LOCAL[game].pb.Action(type=_TYPES[verb])
    if verb == "bids":
        made.points = int(words[0])
    elif words:
        made.ranks.extend(parse_ranks(words[0]))
    if len(words) > 1:
        made.kind, made.rank = doudizhu_pb.Kind.Value(f"KIND_{words[1]}"), rank("".join(words[2:]))
    return made


def text(made):
    """An action as a script writes it, without its reading."""
    detail = made.points if made.type == common.ACTION_TYPE_BID else format_ranks(made.ranks)
    return f"{_VERBS[made.type]} {detail}".strip()


def texts(actions):
    return ", ".join(map(text, actions))


def reading(made):
    return f"{doudizhu_pb.Kind.Name(made.kind).removeprefix('KIND_')} {format_ranks([made.rank])}"


def reason(answer):
    """The name of the answer's refusal, or None."""
    name = common.RefusalReason.Name(answer.refusal.reason).removeprefix("REFUSAL_REASON_")
    return name if answer.HasField("refusal") else None


def rules(game, **options):
    return LOCAL[game].pb.Rules(**typed(game, options))


class Script:
    """A hand at one moment. `do` returns a later one, and leaves this one as it is."""

    def __init__(self, game, turn, events=()):
        self.game, self.local = game, LOCAL[game]
        self.turn, self.table, self.result = turn, turn.table, turn.result
        self.events = [*events, *turn.events]
        """Of the whole last `do`."""
        self.seat = turn.seat if turn.HasField("seat") else None
        self.legal = texts(turn.legal_actions)
        self.timeout = text(turn.timeout_action) if turn.HasField("timeout_action") else None
        self.hands = " ".join(format_ranks([c.rank for c in held.cards]) or "-" for held in turn.hands)
        self.scores = list(turn.result.scores)

    def send(self, seat, words):
        call = {"state": self.turn.state, "seat": seat}
        if words == "timeout":
            return self.local.Timeout(**call)
        if words in ("on", "off"):
            return self.local.SetTrustee(**call, enabled=words == "on")
        rpc = self.local.Bid if self.turn.phase == common.PHASE_BIDDING else self.local.Play
        return rpc(**call, action=action(self.game, words))

    def do(self, script):
        now, events = self, []
        for step in filter(None, script.split("; ")):
            seats, words = re.fullmatch(r"(\d(?:, \d)*) (.+)", step).groups()
            for seat in seats.split(", "):
                answer = now.send(int(seat), words)
                assert reason(answer) is None, f"{seat} {words}: {reason(answer)}, with {now.seat} on turn"
                now = Script(self.game, answer.turn, events)
                events = now.events
        return now

    def refusal(self, step):
        return reason(self.send(int(step[0]), step[2:]))

    def moves(self, cause=None):
        """The actions of the last `do`, or those with this cause, as a script."""
        made = [e for e in self.events if e.HasField("action") and cause in (None, e.cause)]
        return "; ".join(f"{event.seat} {text(event.action)}" for event in made)

    def happened(self):
        """The other events of the last `do`."""
        names = [(self.local.pb.EventType.Name(e.type), e) for e in self.events if not e.HasField("action")]
        return "; ".join(
            name.removeprefix("EVENT_TYPE_") + (f" {e.seat}" if e.HasField("seat") else "")
            for name, e in names
        )

    def where(self, flag):
        """The seats whose SeatInfo has this flag."""
        return [seat for seat, info in enumerate(self.table.seats) if getattr(info, flag)]

    def asked(self):
        """The seats that are asked about the last play, if all pass."""
        seats, now = [], self
        while now.table.HasField("last_play"):
            seats.append(now.seat)
            now = now.do(f"{now.seat} P")
        return seats


def _deal(game, preset, options, **fields):
    return Script(game, LOCAL[game].Deal(preset=preset, rules=rules(game, **options), **fields).turn)


def bidding(hands, wild_rank="", kitty="", preset="", **options):
    """Dou Dizhu, with seat 0 to open. Unless one is named, a rank that nobody holds is wild."""
    if not wild_rank and options.get("wild", "none" if preset == "classic" else "random") == "random":
        wild_rank = next(letter for letter in "2AKQJT9876" if letter not in hands + kitty)
    setup = doudizhu_pb.Setup(
        hands=map(hand, hands.split()),
        kitty=[common.Card(rank=rank(letter)) for letter in kitty],
        first_bidder=0,
        wild_rank=rank(wild_rank),
    )
    return _deal("doudizhu", preset, options, seed=SEED, setup=setup)


def doudizhu(hands, wild_rank="", bid=1, **table):
    """Dou Dizhu, with seat 0 the landlord and about to lead."""
    now = bidding(hands, wild_rank, **table).do(f"0 bids {bid}")
    return now.do("1, 2 P") if now.turn.phase == common.PHASE_BIDDING else now


def gouji(hands, after=None, preset="", **options):
    """Gouji, with seat 0 to lead, or as the hand that follows the finished Script `after`."""
    setup = LOCAL["gouji"].pb.Setup(hands=map(hand, hands.split()), leader=None if after else 0)
    state = after.turn.state if after else b""
    return _deal("gouji", preset, options, seed=sha256(state).digest(), setup=setup, previous_state=state)


def analyze(game, cards, to_beat="", chosen="", preset="", position=(), **options):
    given = {name: action(game, words) for name, words in (("to_beat", to_beat), ("chosen", chosen)) if words}
    return LOCAL[game].Analyze(
        hand=hand(cards), preset=preset, rules=rules(game, **options), **given, **dict(position)
    )
