"""The gRPC transport: handlers that run in a lane, and a Failure as a status.

Every handler is registered as taking a stream of requests, which on the wire is the same as taking one.
gRPC then calls it before the request has been read, so a call can be turned away without waiting for its
body, and a caller that never sends one can be cut off.
"""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import Any, Final, NoReturn, TypeVar

import grpc
from google.rpc import status_pb2

from caipan_service.referee.failure import Failure, cancelled
from caipan_service.server.gateway import Gateway
from caipan_service.server.lanes import Lane
from caipan_service.server.poller import Poller

F = TypeVar("F", bound=Callable[..., Any])

HOOKS: Final = ("experimental_thread_pool", "experimental_non_blocking")


class Unsupported(Exception):
    """The installed grpcio cannot run this server."""


def game_handler(gateway: Gateway, poller: Poller, path: str) -> "grpc.RpcMethodHandler[bytes, bytes]":
    def handle(requests: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        try:
            return gateway.answer(path, partial(next_request, requests, poller.read), context)
        except Failure as failure:
            abort(context, failure)

    return grpc.stream_unary_rpc_method_handler(in_lane(poller, handle))


def next_request(
    requests: Iterator[bytes], read: Callable[[Iterator[bytes]], bytes | None] = lambda it: next(it, None)
) -> bytes | None:
    try:
        request = read(requests)
        # A cancelled call can look for a moment as if it had simply ended. A second look tells.
        return read(requests) if request is None else request
    except grpc.RpcError:
        raise cancelled() from None


def abort(context: grpc.ServicerContext, failure: Failure) -> NoReturn:
    """End a call with a status that carries google.rpc.ErrorInfo."""
    code = grpc.StatusCode[failure.code]
    if failure.reason:
        status = status_pb2.Status(code=code.value[0], message=failure.message)
        status.details.add().Pack(failure.info())
        context.set_trailing_metadata((("grpc-status-details-bin", status.SerializeToString()),))
    context.abort(code, failure.message)


def check_hooks() -> None:
    """grpcio would ignore a hook that it had dropped, and health checks would then queue behind the games.

    Its stock limits cannot stand in. `maximum_concurrent_rpcs` sheds health checks too, and gives no reason;
    a limit on streams is for one connection; and Python has no way to set a resource quota.
    """
    source = inspect.getsource(import_module("grpc._server"))
    for hook in HOOKS:
        if hook not in source:
            raise Unsupported(f"grpcio {grpc.__version__} has no {hook}. Install the one in requirements/.")


def in_lane(lane: Lane | Poller, handler: F) -> F:
    handler.experimental_thread_pool = lane  # type: ignore[attr-defined]
    return handler
