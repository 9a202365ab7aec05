"""One process's server: both games, health and reflection over gRPC, and the games over HTTP if asked."""

import threading
from collections.abc import Iterable
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, Final, final

import grpc

from caipan_service.games.codecs import CODECS
from caipan_service.limits import MAX_REQUEST_BYTES
from caipan_service.server import health, reflection
from caipan_service.server.counters import Counters
from caipan_service.server.gateway import REQUEST_SECONDS, Gateway
from caipan_service.server.lanes import CHECK_SECONDS, Lane
from caipan_service.server.poller import Poller
from caipan_service.server.servicer import check_hooks, game_handler
from caipan_service.server.settings import Settings

if TYPE_CHECKING:
    from caipan_service.server.http.listener import Listener
    from caipan_service.server.tracing import Tracer

_REFLECTION_IDLE_SECONDS: Final = 60
_OLD_CONNECTION_SECONDS: Final = 30
"""How long calls may go on over a connection that has reached its maximum age."""
_STREAMS: Final = 1_024
"""Open calls on one connection. A client holds any more back until there is room."""
_BACKLOG: Final = 4_000
"""Calls to one method that gRPC's core holds before a lane sees them. It cancels any more, with no reason."""


@final
class App:
    def __init__(
        self, settings: Settings, counts: Counters, share_ports: bool = False, page: Path | None = None
    ) -> None:
        """`page` is a directory of files for the HTTP port to serve."""
        check_hooks()
        self._settings = settings
        self._options = _options(settings, share_ports)
        self._tracer = _tracer(settings.otlp_endpoint)
        self._gateway = Gateway(settings, counts, self._tracer)
        self._poller = Poller(self._gateway.lane)
        self._http = _listener(settings, self._gateway, page)
        self._checks = Lane(threads=1, spares=4, capacity=256, patience=REQUEST_SECONDS)
        self._reflecting = Lane(threads=1, spares=3, capacity=32, patience=_REFLECTION_IDLE_SECONDS)
        self._stopped = threading.Event()
        self._watchdog = threading.Thread(target=self._enforce_limits, daemon=True)

        self._server = grpc.server(self._gateway.lane, options=self._options)
        self._health_server: grpc.Server | None = None
        services = self._add_games()
        self._health = health.Health(services, self._checks)
        _register(self._server, health.SERVICE, self._health.handlers())
        reflect = reflection.handlers([*services, health.SERVICE], self._reflecting)
        for name in reflection.SERVICES:
            _register(self._server, name, reflect)

    def start(
        self,
        addresses: Iterable[str],
        health_addresses: Iterable[str] = (),
        http_addresses: Iterable[str] = (),
    ) -> int:
        """Listen and serve. Returns the gRPC port."""
        if self._http is not None:
            self._http.start(http_addresses)
        port = 0
        for address in addresses:
            if (tls := self._settings.tls) is None:
                port = self._server.add_insecure_port(address)
            else:
                pairs = [(tls.key, tls.certificate)]
                credentials = grpc.ssl_server_credentials(pairs, tls.client_ca, tls.client_ca is not None)
                port = self._server.add_secure_port(address, credentials)
        self._poller.start(self._server)
        if health_addresses:
            self._health_server = grpc.server(self._checks, options=self._options)
            _register(self._health_server, health.SERVICE, self._health.handlers())
            for address in health_addresses:
                self._health_server.add_insecure_port(address)
            self._health_server.start()
        self._watchdog.start()
        return port

    def drain(self) -> None:
        """Report NOT_SERVING from now on, but go on answering."""
        if self._http is not None:
            self._http.drain()
        # Telling a watcher blocks for as long as it does not read.
        threading.Thread(target=self._health.stop_serving, daemon=True).start()

    def stop(self, grace: float) -> None:
        """Take no new calls, and give the running ones `grace` seconds."""
        deadline = monotonic() + grace
        if self._http is not None:
            self._http.stop()
        finished = self._server.stop(grace)
        threading.Thread(target=self._health.end_watches, daemon=True).start()
        while not finished.wait(0.01):
            self._reflecting.cancel_stalled(0)
        if self._http is not None:
            self._http.wait(deadline - monotonic())
        if self._health_server is not None:
            self._health_server.stop(min(grace, 1)).wait()
        self._stopped.set()
        self._watchdog.join()
        for lane in (self._gateway.lane, self._checks, self._reflecting):
            lane.close()
        if self._tracer is not None:
            self._tracer.close()

    def _add_games(self) -> list[str]:
        for codec in CODECS.values():
            service = codec.service.full_name
            names = codec.service.methods_by_name
            handlers = {
                name: game_handler(self._gateway, self._poller, f"/{service}/{name}") for name in names
            }
            _register(self._server, service, handlers)
        return [codec.service.full_name for codec in CODECS.values()]

    def _enforce_limits(self) -> None:
        while not self._stopped.wait(CHECK_SECONDS):
            self._poller.check()
            self._gateway.enforce_limits()
            self._checks.relieve_stalls()
            self._reflecting.relieve_stalls()


def _register(server: Any, service: str, handlers: dict[str, "grpc.RpcMethodHandler[Any, Any]"]) -> None:
    server.add_registered_method_handlers(service, handlers)


def _listener(settings: Settings, gateway: Gateway, page: Path | None) -> "Listener | None":
    if settings.http_port is None:
        return None
    from caipan_service.server.http.listener import Listener

    return Listener(settings, gateway, page)


def _tracer(endpoint: str | None) -> "Tracer | None":
    if endpoint is None:
        return None
    from caipan_service.server.tracing import Tracer

    return Tracer(endpoint)


def _options(settings: Settings, share_ports: bool) -> list[tuple[str, int]]:
    options = {
        "grpc.so_reuseport": int(share_ports),
        "grpc.max_receive_message_length": MAX_REQUEST_BYTES,
        "grpc.enable_channelz": 0,
        # Otherwise a connection that has once sent a large request keeps a large buffer.
        "grpc.experimental.tcp_max_read_buffer_size": 32 * 1024,
        # Probing widens the flow-control window until every queued call can buffer its whole request.
        "grpc.http2.bdp_probe": 0,
        # What a call may send before it is read.
        "grpc.http2.lookahead_bytes": 16 * 1024,
        "grpc.max_concurrent_streams": max(_STREAMS, settings.max_pending),
        # With it, a client that keeps to that limit has calls refused as UNAVAILABLE.
        "grpc.http.overload_protection": 0,
        "grpc.server.max_pending_requests": _BACKLOG,
        "grpc.server.max_pending_requests_hard_limit": _BACKLOG,
        # By default gRPC hangs up on a client that sends keepalive pings more often than every five minutes.
        "grpc.keepalive_permit_without_calls": 1,
        "grpc.http2.min_ping_interval_without_data_ms": 5_000,
    }
    if settings.max_connection_age:
        options["grpc.max_connection_age_ms"] = max(1, round(settings.max_connection_age * 1000))
        options["grpc.max_connection_age_grace_ms"] = _OLD_CONNECTION_SECONDS * 1000
    return list(options.items())
