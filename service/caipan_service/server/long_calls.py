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


@final
class LongCalls:
    def __init__(self, threads: int, capacity: Capacity) -> None:
        self._threads = ThreadPoolExecutor(threads, "long-call")
        self._capacity = capacity
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        """Each connection gives the threads one call at a time, so connections take turns."""
        self.latest_short_call = 0.0

    async def run(self, call: Call, work: Callable[[], bytes]) -> bytes:
        self._capacity.admit_as_long(call)
        turn = self._turns.setdefault(call.connection(), asyncio.Lock())
        with call.watching_the_caller():
            async with turn:
                self._capacity.check_caller_reads(call)
                now = perf_counter()
                is_alone = now > self.latest_short_call + _QUIET_SECONDS
                call.next_pause = now + _HEAD_START_SECONDS * is_alone
                return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
