"""Writes this release's tokens and records to a new folder: `python -m tests.compat.write tests/compat/NAME`.

Run it when a format version is added. Later releases must pass on what it wrote, so it never overwrites.
"""

import json
import random
import sys
from base64 import b64encode
from pathlib import Path

from google.protobuf.json_format import MessageToDict

from caipan.common import v1 as common
from tests.support.local import Local
from tests.support.positions import GAMES, sample_hands

KEY = bytes(range(64))


def marks(turn):
    """What is special about a Turn. One token is kept for each."""
    table = turn.table
    found = {common.Phase.Name(turn.phase)}
    found |= {"trustee"} if any(seat.trustee for seat in table.seats) else set()
    found |= {"redealt"} if table.redeals else set()
    found |= {"following"} if table.HasField("last_play") else set()
    written = MessageToDict(table)
    found |= {written[name] for name in ("stage", "role") if name in written}
    found |= {f"bombs.{kind}" for kind in written.get("bombs", {})}
    found |= {burn["outcome"] for burn in written.get("burns", [])}
    found |= {seat["status"] for seat in written["seats"] if "status" in seat}
    return found | ({"payments"} if "payments" in written else set())


def checkpoint(plain, sealed, turn):
    written = plain.GetRecord(state=turn.state)
    shown = MessageToDict(plain.GetTurn(state=turn.state, options={"omit_legal_actions": True}).turn)
    return {
        "marks": sorted(marks(turn)),
        "state": shown.pop("state"),
        "sealed_state": b64encode(sealed.referee.token(plain.referee.open(turn.state))).decode(),
        "record": b64encode(written.record.SerializeToString()).decode(),
        "text": written.text,
        "turn": shown,
        "legal_actions": len(turn.legal_actions),
        **play_on(plain, turn),
    }


def play_on(local, turn):
    """A few moves of its own, and then timeouts to the end."""
    rng, moves = random.Random(turn.state), []
    while turn.phase != common.PHASE_OVER:
        if len(moves) < 6 or turn.phase == common.PHASE_BIDDING:
            action = rng.choice(turn.legal_actions)
            moves.append(MessageToDict(action))
            turn = local.act(turn, action).turn
        else:
            moves.append("timeout")
            turn = local.Timeout(state=turn.state, seat=turn.seat).turn
    return {"moves": moves, "result": MessageToDict(turn.result)}


def checkpoints(game):
    plain, sealed, seen = Local(game), Local(game, [KEY]), set()
    for turns in sample_hands(plain, 60):
        for turn in turns:
            new = {(turn.table.rules.SerializeToString(), mark) for mark in marks(turn)} - seen
            if new:
                seen |= new
                yield checkpoint(plain, sealed, turn)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    for name in GAMES:
        lines = [json.dumps(case, ensure_ascii=False) + "\n" for case in checkpoints(name)]
        (folder / f"{name}.jsonl").write_text("".join(lines), "utf-8")
