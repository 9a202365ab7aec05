"""Time limits that share one periodic check, since a timer for every call would be a tenth of its cost."""

from asyncio import CancelledError, current_task
from collections.abc import Awaitable
from time import monotonic
from typing import Any, TypeVar, final

T = TypeVar("T")


@final
class Deadlines:
    def __init__(self) -> None:
        self._began: dict[Any, float] = {}
        """By task."""

    async def wait_for(self, step: Awaitable[T]) -> T:
        """Raises TimeoutError if `expire` finds that the step has taken too long."""
        task: Any = current_task()
        self._began[task] = monotonic()
        try:
            return await step
        except CancelledError:
            if task in self._began or task.uncancel():
                raise
            raise TimeoutError from None
        finally:
            self._began.pop(task, None)

    def expire(self, seconds: float) -> None:
        """End the steps that began at least so long ago."""
        latest = monotonic() - seconds
        for task in [task for task, began in self._began.items() if began <= latest]:
            del self._began[task]
            task.cancel()
