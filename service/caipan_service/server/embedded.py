"""A server inside this process, for `caipan demo` and `caipan play`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import structlog

from caipan_service.server.app import App
from caipan_service.server.counters import Counters
from caipan_service.server.settings import Settings


@contextmanager
def embedded_server() -> Iterator[str]:
    """Serve both games on a free loopback port, and yield the address. Nothing is printed."""
    with ExitStack() as stack:
        if not structlog.is_configured():
            structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
            stack.callback(structlog.reset_defaults)
        app = App(Settings(max_connection_age=0), Counters())
        port = app.start(["127.0.0.1:0"])
        stack.callback(app.stop, grace=1)
        yield f"127.0.0.1:{port}"
