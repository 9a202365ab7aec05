"""Requests for the speed benchmarks: whole hands of random legal play, and the hands with the most leads."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from caipan.common import v1 as common
from caipan_engine.notation import LETTERS, parse_ranks
from caipan_service.games.codecs import CODECS
from caipan_service.referee.caller import LocalCaller
from caipan_service.referee.rpcs import Referee
from caipan_service.tokens.key_text import KEY_SIZE


@dataclass(frozen=True)
class Call:
    game: str
    rpc: str
    request: Any

    @property
    def method(self) -> str:
        return f"/{CODECS[self.game].service.full_name}/{self.rpc}"


STATE_KEY = secrets.token_bytes(KEY_SIZE)
"""The servers under test seal with it, as they would with their default key."""
_REFEREES = {game: Referee(codec, [STATE_KEY]) for game, codec in CODECS.items()}


def answer(call: Call) -> Any:
    """The Turn that a call gets. A refusal would make a benchmark look fast, so it is an error."""
    referee = _REFEREES[call.game]
    raw = getattr(referee, call.rpc.lower())(call.request, LocalCaller())
    response = referee.codec.messages.PlayResponse.FromString(raw)
    if not response.HasField("turn"):
        raise RuntimeError(f"a benchmark's move was refused: {response.refusal.message}")
    return response.turn


def whole_hands(
    game: str, rng: random.Random, most: int | None = None, preset: str = ""
) -> Iterator[list[Call]]:
    """Each hand's calls, or the first `most`. Gouji's hands form a match."""
    pb = CODECS[game].messages
    carried: dict[str, bytes] = {}
    while True:
        calls = [Call(game, "Deal", pb.DealRequest(seed=rng.randbytes(32), preset=preset, **carried))]
        while (turn := answer(calls[-1])).phase != common.PHASE_OVER and len(calls) != most:
            rpc = "Bid" if turn.phase == common.PHASE_BIDDING else "Play"
            fields = {"state": turn.state, "seat": turn.seat, "action": rng.choice(turn.legal_actions)}
            calls.append(Call(game, rpc, getattr(pb, f"{rpc}Request")(**fields)))
        if game == "gouji":
            carried = {"previous_state": turn.state}
        yield calls


def mixed(hands: Iterator[list[Call]], count: int, rng: random.Random) -> list[Call]:
    """At least `count` calls of whole hands, shuffled together as a busy replica would see them."""
    calls: list[Call] = []
    while len(calls) < count:
        calls += next(hands)
    rng.shuffle(calls)
    return calls


def batched(calls: list[Call], size: int) -> list[Call]:
    """Whole batches of the calls; what is left over is dropped."""
    game = calls[0].game
    pb = CODECS[game].messages
    parts = [pb.Call(**{call.rpc.lower(): call.request}) for call in calls]
    starts = range(0, len(parts) - size + 1, size)
    return [Call(game, "Batch", pb.BatchRequest(calls=parts[start : start + size])) for start in starts]


def _hand(letters: str) -> common.Hand:
    return common.Hand(cards=[{"rank": rank} for rank in parse_ranks(letters)])


def wild_lead(preset: str, naturals: str, wilds: str, rng: random.Random) -> Call:
    """The last Bid before a landlord with every wild card leads, whose answer lists its leads."""
    pb = CODECS["doudizhu"].messages
    setup = pb.Setup(
        hands=[_hand(naturals + wilds * 4), _hand("B"), _hand("R")],
        first_bidder=0,
        **dict(zip(("wild_rank", "sky_wild_rank"), parse_ranks(wilds), strict=False)),
    )
    call = Call("doudizhu", "Deal", pb.DealRequest(seed=rng.randbytes(32), preset=preset, setup=setup))
    while (turn := answer(call)).phase == common.PHASE_BIDDING:
        action = turn.legal_actions[0 if turn.table.bid else -1]
        call = Call("doudizhu", "Bid", pb.BidRequest(state=turn.state, seat=turn.seat, action=action))
    return call


def four_player_lead(letters: str, rng: random.Random) -> Call:
    """The Deal of an endgame for four, whose landlord leads from these cards."""
    pb = CODECS["doudizhu"].messages
    setup = pb.Setup(hands=[_hand(letters), _hand("2"), _hand("2"), _hand("2")], landlord=0)
    return Call("doudizhu", "Deal", pb.DealRequest(seed=rng.randbytes(32), preset="four_player", setup=setup))


def long_gouji_lead(rng: random.Random) -> Call:
    """A Deal whose leader has 36 cards with 5,624 leads: 14 plain cards, fourteen 2s and all the jokers."""
    pb = CODECS["gouji"].messages
    plain = "".join(rng.choices(LETTERS[1:12], k=14))
    setup = pb.Setup(hands=[_hand(plain + "2" * 14 + "BBBBRRRR")] + [_hand("3")] * 5, leader=0)
    return Call("gouji", "Deal", pb.DealRequest(seed=rng.randbytes(32), setup=setup))
