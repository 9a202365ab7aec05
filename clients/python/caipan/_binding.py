"""Each method is written once, as a function that builds a Call. `@rpc` makes it block or await."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

import grpc

from caipan._transport import Call

P = ParamSpec("P")
T = TypeVar("T")


class Blocking:
    """Marks a class whose `@rpc` methods return their answer."""


class Awaiting:
    """Marks a class whose `@rpc` methods are coroutines."""


def _blocking(build: Callable[..., Call[T]]) -> Callable[..., T]:
    @wraps(build)
    def method(self: Any, /, *args: Any, **kwargs: Any) -> T:
        call = build(self, *args, **kwargs)
        attempts = self._transport.attempts(call)
        while True:
            try:
                return call.read(attempts.send())
            except grpc.RpcError as error:
                time.sleep(attempts.pause_after(error))

    return method


def _awaiting(build: Callable[..., Call[T]]) -> Callable[..., Coroutine[Any, Any, T]]:
    @wraps(build)
    async def method(self: Any, /, *args: Any, **kwargs: Any) -> T:
        call = build(self, *args, **kwargs)
        attempts = self._transport.attempts(call)
        while True:
            try:
                return call.read(await attempts.send())
            except grpc.RpcError as error:
                await asyncio.sleep(attempts.pause_after(error))

    return method


class rpc(Generic[P, T]):
    """A method that returns T on a Blocking object, and a coroutine of T on an Awaiting one."""

    def __init__(self, build: Callable[Concatenate[Any, P], Call[T]]) -> None:
        self.__doc__ = build.__doc__
        self._blocking = _blocking(build)
        self._awaiting = _awaiting(build)

    @overload
    def __get__(self, instance: Blocking, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, instance: Awaiting, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    @overload
    def __get__(self, instance: None, owner: type) -> Callable[..., Any]: ...
    def __get__(self, instance: object, owner: type) -> Any:
        method = self._awaiting if issubclass(owner, Awaiting) else self._blocking
        return method.__get__(instance, owner)
