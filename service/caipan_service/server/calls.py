"""A call in progress, how it ended, and what the server needs of the transport that carries it."""

import threading
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any, Final, NamedTuple, Protocol, TypeVar, final

from caipan_service.referee.failure import overloaded

T = TypeVar("T")
Metadata = Iterable[tuple[str, str | bytes]]
"""With names in lower case."""
Read = Callable[[], bytes | None]
"""Waits for the request. Returns None if there is none, and raises Failure if the call is cancelled."""


class Exchange(Protocol):
    """A transport's side of one call. A grpc.ServicerContext is one as it stands."""

    def invocation_metadata(self) -> Metadata: ...

    def is_active(self) -> bool:
        """Whether the caller is still waiting."""

    def peer(self) -> str:
        """A name for the connection."""

    def cancel(self) -> object:
        """Break the call off, from any thread: a read fails, and an unsent answer is dropped."""

    def add_callback(self, callback: Callable[[], Any], /) -> bool:
        """Call back once the answer has left or the call is cancelled. False if that is past."""


class Outcome(NamedTuple):
    code: str
    reason: str = ""
    field: str = ""


OK: Final = Outcome("OK")
INTERNAL: Final = Outcome("INTERNAL", "INTERNAL")


@final
class Call:
    __slots__ = (
        "_peer",
        "admitted",
        "arrived",
        "aside",
        "exchange",
        "refusal",
        "replace_thread",
        "slow",
        "waiting_since",
    )

    def __init__(self, admitted: bool, replace_thread: Callable[[], None]) -> None:
        self.admitted = admitted
        self.replace_thread = replace_thread
        """Has another thread take over from the one that runs it."""
        self.arrived = perf_counter()
        self.exchange: Exchange | None = None
        self.waiting_since = 0.0
        self.aside = False
        """It has a thread to itself, outside its lane."""
        self.slow = False
        """It has stalled, or is heavy."""
        self.refusal = ""
        self._peer = ""

    def enter(self, exchange: Exchange) -> None:
        """A handler's first step. A call that was not admitted ends here."""
        self.exchange = exchange
        if not self.admitted:
            raise overloaded()

    def wait_for(self, step: Callable[[], T]) -> T:
        """Take a step that lasts as long as the caller likes. The lane may cancel it."""
        self.waiting_since = perf_counter()
        try:
            return step()
        finally:
            self.waiting_since = 0.0

    def cancel(self) -> None:
        if self.exchange is not None:
            self.exchange.cancel()

    def peer(self) -> str:
        if not self._peer and self.exchange is not None:
            self._peer = self.exchange.peer()
        return self._peer

    def metadata(self) -> Metadata:
        return () if self.exchange is None else self.exchange.invocation_metadata()


class _Current(threading.local):
    call: Call


current: Final = _Current()
"""`current.call` is the call that this thread is handling."""
