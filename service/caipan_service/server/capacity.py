"""What a worker takes on: calls in flight, and the bytes of large requests and of unread answers.

docs/operations.md states these limits. Only the event loop's thread uses them.
"""

from asyncio import Semaphore
from collections import Counter
from collections.abc import Awaitable
from math import ceil
from typing import Final, final
from weakref import WeakValueDictionary

from caipan_service.referee.failure import overloaded
from caipan_service.server.calls import Call
from caipan_service.server.counters import DROPPED_ANSWERS, PENDING, UNSENT_BYTES, Counters

TRANSFER_SECONDS: Final = 30
"""How long a caller may take to send its request, and over HTTP to read the answer."""
LARGE_BYTES: Final = 32 * 1024
"""Requests and answers up to this size are not counted, and always find room."""
REQUEST_BUDGET: Final = 10 * 1024 * 1024
UNREAD_BUDGET: Final = 16 * 1024 * 1024
"""It takes twice this in memory, since gRPC keeps a copy of each answer."""
UNREAD_BUDGET_OF_CONNECTION: Final = 8 * 1024 * 1024
READS_AT_ONCE: Final = 16
"""gRPC tells a request's size only once it holds all of it, so the requests that are arriving are counted."""


@final
class Capacity:
    """A method that finds no room raises the Failure OVERLOADED."""

    def __init__(self, max_pending: int, counts: Counters) -> None:
        self._max_pending = max_pending
        # Neither one connection nor the long calls may take every place.
        self._share = ceil(max_pending * 3 / 4)
        self._counts = counts
        self._calls: set[Call] = set()
        self._long_calls: set[Call] = set()
        self._request_bytes = 0
        self._unread_bytes: Counter[object] = Counter()
        """By connection."""
        self._reading: WeakValueDictionary[object, Semaphore] = WeakValueDictionary()
        self.turned_away = 0
        """The calls that have found no place."""

    def admit(self, call: Call) -> None:
        if len(self._calls) >= self._share:
            connection = call.connection()
            if (
                len(self._calls) >= self._max_pending
                or sum(other.connection() == connection for other in self._calls) >= self._share
            ):
                self.turned_away += 1
                raise overloaded(call)
        self._calls.add(call)

    def read(self, call: Call) -> Awaitable[bytes]:
        """The request. On a busy worker, only so many of one connection's arrive at once."""
        return call.read() if len(self._calls) <= READS_AT_ONCE else self._read_in_turn(call)

    async def _read_in_turn(self, call: Call) -> bytes:
        async with self._reading.setdefault(call.connection(), Semaphore(READS_AT_ONCE)):
            return await call.read()

    def admit_as_long(self, call: Call) -> None:
        if len(self._long_calls) >= self._share:
            raise overloaded(call)
        self._long_calls.add(call)

    def hold_request(self, call: Call, size: int) -> None:
        """`size` is that of the request so far."""
        if size > LARGE_BYTES:
            if self._request_bytes - call.request_bytes + size > REQUEST_BUDGET:
                raise overloaded(call)
            self._request_bytes += size - call.request_bytes
            call.request_bytes = size

    def check_caller_reads(self, call: Call) -> None:
        """No work is done for a connection that leaves its answers unread."""
        if self._unread_bytes and self._unread_bytes[call.connection()] >= UNREAD_BUDGET_OF_CONNECTION:
            raise overloaded(call)

    def hold_answer(self, call: Call, size: int) -> None:
        """Count an answer until `release_answer`. gRPC cannot take one back, so the newest goes."""
        if size > LARGE_BYTES:
            if self._unread_bytes.total() + size > UNREAD_BUDGET:
                self._counts.add(DROPPED_ANSWERS)
                raise overloaded(call)
            self._unread_bytes[call.connection()] += size
            call.answer_bytes = size

    def release(self, call: Call) -> None:
        """Free a call's place, and the room for its request."""
        self._calls.discard(call)
        self._long_calls.discard(call)
        self._request_bytes -= call.request_bytes

    def release_answer(self, call: Call) -> None:
        self._unread_bytes -= {call.connection(): call.answer_bytes}

    def publish_gauges(self) -> None:
        self._counts.cells[PENDING] = len(self._calls)
        self._counts.cells[UNSENT_BYTES] = self._unread_bytes.total()
