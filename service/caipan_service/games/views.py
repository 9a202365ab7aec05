"""Views, written from what the engine says that each viewer may know."""

from typing import Any, Final

from librt.strings import BytesWriter

from caipan.common import v1 as common
from caipan.doudizhu import v1 as layout
from caipan_engine import observation
from caipan_engine.board import Board
from caipan_engine.cards import BYTE
from caipan_engine.observation import Observation
from caipan_engine.seats import NOBODY
from caipan_engine.shuffle import commitment
from caipan_engine.table import Table
from caipan_service.games.codec import Codec
from caipan_service.wire.actions import write_action
from caipan_service.wire.fields import Nested, Number, write_hands
from caipan_service.wire.messages import optional_seat

_VIEWER: Final = Number(layout.View, "viewer")
_HAND: Final = Nested(layout.View, "hand")
_PROOF: Final = Nested(layout.View, "proof")
_FINAL_HANDS: Final = Nested(layout.View, "final_hands")
_UNSEEN: Final = Nested(layout.View, "unseen")
_OWN_CHOICE: Final = Nested(layout.View, "own_choice")


def write_proof(codec: Codec, origin: Any, table: Table) -> bytes:
    proof = common.DealProof(
        checkable=not origin.HasField("setup"),
        commitment=commitment(origin.seed),
        entropy=origin.entropy,
        seed=observation.known_seed(table, origin.seed),
        shuffle_version=codec.shuffle_version(origin, table.game.variant_of(table.position)),
        first_bidder=optional_seat(codec.chosen_first_seat(origin)),
        redeals=table.position.redeals,
    )
    return _PROOF.of(proof.SerializeToString())


def write_final_hands(table: Table) -> bytes:
    out = BytesWriter()
    write_hands(out, _FINAL_HANDS, observation.final_hands(table))
    return out.getvalue()


def write_own(table: Table, seen: Observation[Board]) -> bytes:
    """The fields that differ from one viewer to the next, but for its legal actions."""
    counts = seen.unseen(table.game.variant_of(seen.board).deck)
    out = BytesWriter()
    _UNSEEN.write(out, b"".join([BYTE[rank] * counts[rank] for rank in range(len(counts))]))
    if seen.viewer != NOBODY:
        _VIEWER.write_optional(out, seen.viewer)
        write_hands(out, _HAND, [seen.hand()])
        secret = observation.own_secret(table, seen.viewer)
        if secret is not None:
            write_action(out, _OWN_CHOICE, secret)
    return out.getvalue()
