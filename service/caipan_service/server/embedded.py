"""A server inside this process, for `caipan demo` and `caipan play`."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc

from caipan_service.games import CODECS
from caipan_service.referee import Referee
from caipan_service.servicer import methods


@contextmanager
def embedded_server() -> Iterator[str]:
    """Serve both games on a free loopback port, and yield the address."""
    server = grpc.server(ThreadPoolExecutor(4), options=[("grpc.so_reuseport", 0)])
    for codec in CODECS.values():
        handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            n: grpc.unary_unary_rpc_method_handler(m) for n, m in methods(Referee(codec)).items()
        }
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(codec.service.full_name, handlers)]
        )
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(None).wait()
