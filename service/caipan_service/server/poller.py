"""gRPC's polling thread answers the short calls itself.

Handing a call to another thread costs more than answering it, because the two then trade the interpreter at
every step. The polling thread takes in all that has arrived before it answers, so a backlog is still counted
and shed. If a call holds it up, a second thread polls meanwhile and gives the other calls to the lane.

grpcio has no public way to do this. With a release other than GRPCIO, every call goes to the lane.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from time import time
from typing import Any, Final, final

import grpc

from caipan_service.server.lanes import CHECK_SECONDS, FINISHED, Job, Lane

GRPCIO: Final = "1.86."
"""Before moving it, compare this file with `_serve` and `_RequestIterator` in the new `grpc._server`."""
_READ_SECONDS: Final = 0.001
"""A request that follows its headers no sooner holds the thread up."""
_EVENTS_BETWEEN_ANSWERS: Final = 32
"""A call makes four. Without a limit, a flood would leave no time for the calls that were admitted."""

_STOCK: Final[Any] = import_module("grpc._server")
_STARTING: Final = threading.Lock()


@final
class Poller(ThreadPoolExecutor):
    """It stands before a lane, and like a lane has the base class only because gRPC insists."""

    def __init__(self, lane: Lane) -> None:
        super().__init__(1)
        self._lane = lane
        self._jobs: deque[Job] = deque()
        self._thread = 0
        self._begun = self._running = self._checked = 0
        """Calls by their numbers: the latest, the one being answered if any, and that at the last check."""
        self._holding_up: SimpleQueue[int] = SimpleQueue()

    def start(self, server: grpc.Server) -> None:
        with _STARTING:
            if not grpc.__version__.startswith(GRPCIO):
                server.start()
                return
            stock, _STOCK._serve = _STOCK._serve, self._serve
            try:
                server.start()
            finally:
                _STOCK._serve = stock

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if threading.get_ident() != self._thread:
            return self._lane.submit(fn, *args)
        if job := self._lane.admit(fn, args):
            self._jobs.append(job)
        return FINISHED

    def read(self, requests: Iterator[bytes]) -> bytes | None:
        """`next(requests, None)`, which would wait for the polling thread."""
        if threading.get_ident() != self._thread:
            return next(requests, None)
        stream: Any = requests
        state, receiving = stream._state, _STOCK._RECEIVE_MESSAGE_TOKEN
        try:
            with state.condition:
                stream._raise_or_start_receive_message()
            deadline = time() + _READ_SECONDS
            while receiving in state.due and self._take_event(deadline) and time() < deadline:
                pass
            with state.condition:
                while receiving in state.due:
                    self._call_relief()
                    state.condition.wait()
                request: bytes = stream._look_for_request()
                return request
        except StopIteration:
            return None

    def check(self) -> None:
        """To be run every CHECK_SECONDS."""
        if self._running == self._checked:
            self._call_relief()
        self._checked = self._running

    def _serve(self, state: Any) -> None:
        self._state, self._thread = state, threading.get_ident()
        threading.Thread(target=self._relieve, daemon=True).start()
        while self._is_serving():
            for _ in range(_EVENTS_BETWEEN_ANSWERS):
                if not self._take_event(0 if self._jobs else time() + 1) or not self._is_serving():
                    break
            self._answer_one()
        self._thread = 0
        self._holding_up.put(0)

    def _is_serving(self) -> bool:
        return self._state.stage is not _STOCK._ServerStage.STOPPED

    def _take_event(self, deadline: float) -> bool:
        event = self._state.completion_queue.poll(deadline)
        if event.completion_type == _STOCK.cygrpc.CompletionType.queue_timeout:
            return False
        _STOCK._process_event_and_continue(self._state, event)
        return True

    def _answer_one(self) -> None:
        try:
            call, fn, args = self._jobs.popleft()
        except IndexError:
            return
        call.replace_thread = self._call_relief
        self._running = self._begun = self._begun + 1
        try:
            self._lane.run(call, fn, args)
        finally:
            self._running = 0

    def _call_relief(self) -> None:
        if number := self._running:
            self._holding_up.put(number)

    def _relieve(self) -> None:
        while number := self._holding_up.get():
            while self._running == number and self._is_serving():
                with suppress(IndexError):
                    while True:
                        self._lane.enqueue(self._jobs.popleft())
                self._take_event(time() + CHECK_SECONDS)
