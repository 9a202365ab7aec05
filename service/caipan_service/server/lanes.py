"""Where calls wait and run. Games, health and reflection have a lane each, so none can starve another."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from time import perf_counter
from typing import Any, Final, final

from caipan_service.referee.failure import overloaded
from caipan_service.server.calls import Call, current

CHECK_SECONDS: Final = 0.02
"""How often `Lane.relieve_stalls` should run."""
STALL_SECONDS: Final = 0.05
"""A call that waits so long for its caller is stalled, and the spare threads start."""
_JAM_SECONDS: Final = 0.2
"""When every thread is stalled so long and calls are queued, the lane is cleared of stalled calls."""
_MOST_ASIDE: Final = 1_000
_MOST_RESTING: Final = 16

FINISHED: Final[Future[Any]] = Future()
FINISHED.set_result(None)

Job = tuple[Call, Callable[..., Any], tuple[Any, ...]]


@final
class Lane(ThreadPoolExecutor):
    """A pool that admits `capacity` calls, and gives each `patience` seconds to send a request.

    Its `spares` are few, since each thread may be holding most of a request of the largest size.

    gRPC insists on the base class, but none of its machinery is used: gRPC wants a future only to count
    calls for a limit of its own, and making one costs more than all the rest of this module.
    """

    def __init__(self, threads: int, spares: int, capacity: int, patience: float) -> None:
        super().__init__(1)
        self.pending: Final[set[Call]] = set()
        self._capacity = capacity
        self._patience = patience
        self._usual_threads = threads
        self._most_threads = threads + spares
        self._thread_count = 0
        self._checked_at = self._clearing_until = 0.0
        self._lock = threading.Lock()
        self._resting: list[SimpleQueue[bool]] = []
        """Threads whose calls had stepped aside. Waking one costs far less than starting one."""
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._resize(threads)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        """Run a function as `current.call`. The future says nothing about it."""
        if job := self.admit(fn, args):
            self.enqueue(job)
        return FINISHED

    def admit(self, fn: Callable[..., Any], args: tuple[Any, ...]) -> Job | None:
        """A job to enqueue or to run, unless the lane is full."""
        call = Call(len(self.pending) < self._capacity, self._start_thread)
        if not call.admitted:
            # It fails at `enter` without blocking, so it runs here and waits behind nothing.
            self.run(call, fn, args)
            return None
        self.pending.add(call)
        return call, fn, args

    def enqueue(self, job: Job) -> None:
        self._jobs.put(job)

    def run(self, call: Call, fn: Callable[..., Any], args: tuple[Any, ...]) -> None:
        # The polling thread sheds calls while it reads another's request.
        outer, current.call = getattr(current, "call", None), call
        try:
            fn(*args)
        finally:
            if outer is None:
                del current.call
            else:
                current.call = outer
            self.pending.discard(call)

    def step_aside(self, call: Call) -> None:
        """Let a call keep this thread, while another does its work. A quarter of the places stay free."""
        if call.aside:
            return
        most = min(self._capacity - self._capacity // 4, _MOST_ASIDE)
        with self._lock:
            if sum(other.aside for other in self.pending.copy()) >= most:
                raise overloaded()
            call.replace_thread()
            call.aside = True

    def relieve_stalls(self) -> None:
        """Cancel the calls whose callers are out of time, and start the spares while any is slow."""
        now = perf_counter()
        # While compiled code holds the interpreter no request is delivered, which is no caller's fault.
        held_up = now - self._checked_at > _JAM_SECONDS / 2
        self._checked_at = now
        if not self.pending and self._thread_count == self._usual_threads:
            return
        # The calls behind a jam are likely to stall too, so they get only until the next check.
        clearing = now < self._clearing_until
        jammed = [] if held_up else self._stalled(CHECK_SECONDS / 2 if clearing else _JAM_SECONDS)
        queued = not self._jobs.empty()
        # With none queued, only what is beyond the threads goes: calls that stepped aside can stall too.
        if len(jammed) >= self._most_threads:
            for call in jammed if queued else jammed[self._most_threads :]:
                call.cancel()
            if queued:
                self._clearing_until = now + _JAM_SECONDS
        for call in self._stalled(STALL_SECONDS):
            call.slow = True
        if any(call.waiting_since or not call.aside for call in self.pending.copy() if call.slow):
            self.cancel_stalled(self._patience)
            self._resize(self._most_threads)
        elif not queued and not clearing:
            self._resize(self._usual_threads)

    def cancel_stalled(self, seconds: float) -> None:
        for call in self._stalled(seconds):
            call.cancel()

    def close(self) -> None:
        with self._lock:
            self._resize(0)
            while self._resting:
                self._resting.pop().put(False)

    def _stalled(self, seconds: float) -> list[Call]:
        before = perf_counter() - seconds
        return [call for call in self.pending.copy() if 0 < call.waiting_since <= before]

    def _resize(self, count: int) -> None:
        for _ in range(count - self._thread_count):
            self._start_thread()
        for _ in range(self._thread_count - count):
            self._jobs.put(None)
        self._thread_count = count

    def _start_thread(self) -> None:
        try:
            self._resting.pop().put(True)
        except IndexError:
            threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        wake: SimpleQueue[bool] = SimpleQueue()
        while job := self._jobs.get():
            self.run(*job)
            aside = job[0].aside
            # A finished call that is still referred to holds up gRPC's shutdown.
            del job
            if not aside:
                continue
            with self._lock:
                if len(self._resting) >= _MOST_RESTING or not self._thread_count:
                    return
                self._resting.append(wake)
            if not wake.get():
                return
