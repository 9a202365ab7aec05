"""Which plays to weigh. A hand with wild cards has thousands, most differing only in their kickers."""

from typing import Final

from caipan_engine.actions import Action
from caipan_engine.cards import BIG_JOKER
from caipan_engine.doudizhu.combinations import is_bomb, shape_of
from caipan_engine.doudizhu.hint.splitting import Plan

_MOST_WEIGHED: Final = 24
_IN_PAIR: Final = 8
_IN_BODY: Final = 20
_WILD: Final = 255


def by_thrift(plays: list[Action], plan: Plan, wild: int) -> list[Action]:
    """Those first that spend least: low, loose cards before high ones, and wild cards last."""
    prices = [rank + _IN_BODY for rank in range(BIG_JOKER + 1)]
    for part in plan.parts:
        if part.width < 3 and part.length == 1 and part.cost > 0:
            prices[part.top] = part.top + _IN_PAIR * (part.width - 1)
    prices[wild] = _WILD
    table = bytes(prices).ljust(256)
    return sorted(plays, key=lambda play: sum(play.ranks.translate(table)))


def shortlist(plays: list[Action], plan: Plan) -> list[int]:
    """Indexes into plays sorted by thrift: each body's thriftiest play, the plan's first; then runners-up."""
    planned = {(part.width, part.top, part.length) for part in plan.parts}
    seen: dict[int, int] = {}
    first: list[int] = []
    others: list[int] = []
    runners_up: list[int] = []
    for index, play in enumerate(plays):
        reading = (len(play.ranks) * 32 + play.kind) * 32 + play.rank
        times = seen.get(reading, 0)
        seen[reading] = times + 1
        if not times:
            (first if _body(play) in planned else others).append(index)
        elif times < 3:
            runners_up.append(index)
    return (first + others + runners_up)[:_MOST_WEIGHED]


def _body(play: Action) -> tuple[int, int, int]:
    if is_bomb(play.kind):
        return (4, play.rank, 1)
    shape = shape_of(play)
    return (shape.width, play.rank, shape.length)
