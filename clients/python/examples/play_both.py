"""Play a hand of Dou Dizhu and two of Gouji to their scores, with Hint in every seat.

python play_both.py [HOST:PORT]
"""

import sys
from typing import Any

import caipan
from caipan.common import v1 as common


def play_out(game: Any, turn: Any) -> Any:
    """Both games have the same verbs and field names, so one loop plays either."""
    while turn.phase != common.PHASE_OVER:
        # A view holds only what its seat may see, so Hint cannot cheat.
        (view,) = game.get_turn(turn.state, options={"view_seats": [turn.seat]}).views
        (best,) = game.hint(view, limit=1)
        turn = game.act(turn, best)
    return turn


def main(target: str = "127.0.0.1:50051") -> None:
    with caipan.connect(target) as client:
        turn = client.doudizhu.deal()
        print(f"Seat {turn.seat} holds {caipan.format_cards(turn.hands[turn.seat].cards)}")
        turn = client.doudizhu.act(turn, "bid 3")
        try:
            client.doudizhu.play(turn.state, turn.seat, "pass")
        except caipan.Refused as refusal:
            print("Refused:", refusal.message)
        turn = play_out(client.doudizhu, turn)
        print("Dou Dizhu scores:", list(turn.result.scores))

        previous = None
        for _ in range(2):
            final = play_out(client.gouji, client.gouji.deal(previous_state=previous))
            print("Gouji scores:", list(final.result.scores))
            previous = final.state  # It carries the tribute into the next hand.


if __name__ == "__main__":
    main(*sys.argv[1:])
