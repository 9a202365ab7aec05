"""What every game call passes through, on either transport: admit, authenticate, answer, report."""

from asyncio import CancelledError
from dataclasses import dataclass
from time import perf_counter, thread_time
from typing import TYPE_CHECKING, Any, Final, final

import structlog

from caipan.common import v1 as common
from caipan_service.games.codecs import CODECS
from caipan_service.referee.failure import Failure, cancelled
from caipan_service.referee.methods import Method, methods
from caipan_service.referee.rpcs import Referee
from caipan_service.server import json_mapping
from caipan_service.server.auth import ApiKeys, button_only
from caipan_service.server.calls import CANCELLED, INTERNAL, OK, Call, Outcome, current_call
from caipan_service.server.capacity import LARGE_BYTES, TRANSFER_SECONDS, Capacity
from caipan_service.server.counters import Counters
from caipan_service.server.deadlines import Deadlines
from caipan_service.server.logs import describe
from caipan_service.server.long_calls import LongCalls
from caipan_service.server.reporter import Reporter
from caipan_service.server.settings import Settings

if TYPE_CHECKING:
    from caipan_service.server.tracing import Tracer

_LONG_SECONDS: Final = 0.005


@dataclass(slots=True)
class Route:
    method: Method
    reporter: Reporter
    was_long: bool = False
    """For Analyze, whose cost shows only afterwards: each call is taken to be like the last."""


@final
class Gateway:
    def __init__(self, settings: Settings, counts: Counters, tracer: "Tracer | None" = None) -> None:
        self.capacity: Final = Capacity(settings.max_pending, counts)
        self.deadlines: Final = Deadlines()
        self._long_calls = LongCalls(settings.threads, self.capacity)
        has_keys = settings.backend_keys or settings.client_keys
        self._keys = ApiKeys(settings.backend_keys, settings.client_keys) if has_keys else None
        self._client_bots = settings.client_bots
        self.routes: Final[dict[str, Route]] = {}
        """By `/package.Service/Method`."""
        for game, codec in CODECS.items():
            service = codec.service.full_name
            reporter = Reporter(game, service, counts, settings.log_level == "debug", tracer)
            referee = Referee(codec, settings.state_keys, reporter.refused, settings.accept_unsealed)
            for name, method in methods(referee).items():
                self.routes[f"/{service}/{name}"] = Route(method, reporter)

    async def handle(self, route: Route, call: Call) -> bytes:
        """Raises Failure. If `call.answer_bytes` is set, release the answer once it has been read."""
        arrived, outcome = perf_counter(), OK
        current_call.set(call)
        try:
            self.capacity.admit(call)
            if self._keys is not None:
                call.has_client_key = self._keys.check(call.invocation_metadata(), route.method.name)
            try:
                body = await self.deadlines.wait_for(self.capacity.read(call))
            except TimeoutError:
                raise cancelled(f"the request did not arrive within {TRANSFER_SECONDS} seconds") from None
            self.capacity.check_caller_reads(call)

            if len(body) > LARGE_BYTES:
                self.capacity.hold_request(call, len(body))
                answer = await self._long_calls.run(
                    call, lambda: self._answer(route, call, self._parse(route, call, body))
                )
            else:
                request = self._parse(route, call, body)
                if route.was_long or route.method.is_long(request):
                    answer = await self._long_calls.run(call, lambda: self._answer(route, call, request))
                else:
                    self._long_calls.latest_short_call = arrived
                    answer = self._answer(route, call, request)
            self.capacity.hold_answer(call, len(answer))
            return answer
        except Failure as failure:
            outcome = Outcome(failure.code, failure.reason, failure.field[:100])
            raise
        except CancelledError:
            outcome = CANCELLED
            raise
        except Exception as error:
            outcome = INTERNAL
            # The error's text can hold cards, so neither the log nor the caller gets it.
            structlog.get_logger().error("internal_error", **describe(error))
            raise Failure("INTERNAL", common.ERROR_REASON_INTERNAL, "the referee has a fault") from None
        finally:
            call.has_ended = True
            self.capacity.release(call)
            route.reporter.finished(route.method.name, call, outcome, perf_counter() - arrived)

    def tick(self) -> None:
        """To be run several times a second."""
        self.deadlines.expire(TRANSFER_SECONDS)
        self.capacity.publish_gauges()

    def close(self) -> None:
        self._long_calls.close()

    def _parse(self, route: Route, call: Call, body: bytes) -> Any:
        method = route.method
        if call.is_json:
            body = json_mapping.to_protobuf(method.descriptor.input_type, body)
        request = method.read(body, call)
        if call.has_client_key and not self._client_bots and method.consults_bot(request):
            raise button_only(request.with_values)
        return request

    def _answer(self, route: Route, call: Call, request: Any) -> bytes:
        method = route.method
        began = thread_time() if method.name == "Analyze" else None
        answer = method.answer(request, call)
        if call.is_json:
            answer = json_mapping.to_json(method.descriptor.output_type, answer)
        if began is not None:
            route.was_long = thread_time() - began > _LONG_SECONDS
        return answer
