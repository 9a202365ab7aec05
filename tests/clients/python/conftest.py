import asyncio
import inspect
from contextlib import ExitStack

import pytest

import caipan


class Driven:
    """An asyncio client behind blocking calls, so that each test runs on both forms."""

    def __init__(self, runner, inner):
        self._runner = runner
        self._inner = inner

    def __getattr__(self, name):
        value = getattr(self._inner, name)
        if inspect.iscoroutinefunction(value):
            return lambda *args, **kwargs: self._runner.run(value(*args, **kwargs))
        if name == "with_options":
            return lambda **changes: Driven(self._runner, value(**changes))
        assert name in ("doudizhu", "gouji"), f"{name} is no coroutine"
        return Driven(self._runner, value)


@pytest.fixture(params=["blocking", "asyncio"])
def connect(request):
    async def connect_in_loop(*args, **settings):
        return caipan.aio.connect(*args, **settings)

    with asyncio.Runner() as runner, ExitStack() as stack:

        def connect(*args, **settings):
            settings = {"timeout": 60} | settings
            if request.param == "blocking":
                return stack.enter_context(caipan.connect(*args, **settings))
            client = Driven(runner, runner.run(connect_in_loop(*args, **settings)))
            stack.callback(client.close)
            return client

        yield connect


@pytest.fixture
def client(connect, server):
    return connect(server.address)
