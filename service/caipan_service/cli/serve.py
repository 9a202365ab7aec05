from concurrent.futures import ThreadPoolExecutor

import click
import grpc

from caipan_service.games import CODECS
from caipan_service.referee import Referee
from caipan_service.servicer import methods


@click.command()
@click.option("--host", default="127.0.0.1")
@click.option("--port", default=50051)
def command(host: str, port: int) -> None:
    """Serve both games."""
    server = grpc.server(ThreadPoolExecutor(4), options=[("grpc.so_reuseport", 0)])
    for codec in CODECS.values():
        handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            name: grpc.unary_unary_rpc_method_handler(method)
            for name, method in methods(Referee(codec)).items()
        }
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(codec.service.full_name, handlers)]
        )
    server.add_insecure_port(f"{host}:{port}")
    server.start()
    server.wait_for_termination()
