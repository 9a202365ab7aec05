"""Long calls run in threads, so that the event loop goes on answering short ones."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from time import perf_counter
from typing import Final, final
from weakref import WeakValueDictionary

from caipan_service.server.calls import Call
from caipan_service.server.capacity import Capacity

_QUIET_SECONDS: Final = 1
_HEAD_START_SECONDS: Final = 0.01
"""Pauses are a tenth of a batch's cost, so after a quiet time a long call begins without any."""
_FLOOD_CHECKS: Final = 20
_SECONDS_BETWEEN_CHECKS: Final = 0.005


@final
class LongCalls:
    def __init__(self, threads: int, capacity: Capacity) -> None:
        self._threads = ThreadPoolExecutor(threads, "long-call")
        self._capacity = capacity
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        """Each connection gives the threads one call at a time, so connections take turns."""
        self.latest_short_call = 0.0
        self._turned_away = 0

    async def run(self, call: Call, work: Callable[[], bytes]) -> bytes:
        self._capacity.admit_as_long(call)
        turn = self._turns.setdefault(call.connection(), asyncio.Lock())
        with call.watching_the_caller():
            async with turn:
                await self._let_a_flood_pass()
                self._capacity.check_caller_reads(call)
                now = perf_counter()
                is_alone = now > self.latest_short_call + _QUIET_SECONDS
                call.next_pause = now + _HEAD_START_SECONDS * is_alone
                return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    async def _let_a_flood_pass(self) -> None:
        """Other callers queue behind a flood, and a running thread makes turning it away far slower."""
        for _ in range(_FLOOD_CHECKS):
            if self._turned_away == self._capacity.turned_away:
                return
            self._turned_away = self._capacity.turned_away
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
