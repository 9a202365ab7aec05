"""Play a table of each game at the same time, on one asyncio client.

python play_both_asyncio.py [HOST:PORT]
"""

import asyncio
import sys
from typing import Any

import caipan
from caipan.common import v1 as common


async def play_hand(name: str, game: Any) -> None:
    turn = await game.deal()
    while turn.phase != common.PHASE_OVER:
        (view,) = (await game.get_turn(turn.state, options={"view_seats": [turn.seat]})).views
        (best,) = await game.hint(view, limit=1)
        turn = await game.act(turn, best)
    print(name, "scores:", list(turn.result.scores))


async def main(target: str = "127.0.0.1:50051") -> None:
    async with caipan.aio.connect(target) as client:
        await asyncio.gather(play_hand("Dou Dizhu", client.doudizhu), play_hand("Gouji", client.gouji))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
