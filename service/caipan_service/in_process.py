"""The Python client on a referee in this process, which `caipan_service.local()` gives."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from grpc import StatusCode

import caipan
from caipan._transport import Settings
from caipan.common import v1 as common
from caipan_service.games.codecs import CODECS
from caipan_service.limits import MAX_REQUEST_BYTES
from caipan_service.referee.caller import LocalCaller
from caipan_service.referee.failure import Failure, too_large
from caipan_service.referee.methods import methods
from caipan_service.referee.rpcs import Referee
from caipan_service.tokens.default_key import default_key
from caipan_service.tokens.key_text import KEY_SIZE, read_state_key


class LocalClient(caipan.Client):
    def __init__(
        self, state_keys: Sequence[bytes | str] | None, accept_unsealed: bool, language: str | None
    ) -> None:
        self._settings = Settings(api_key=None, language=language, timeout=None, retries=0)
        self._channels = []
        keys = [default_key()] if state_keys is None else _read_keys(state_keys)
        transports = {
            game: LocalTransport(Referee(codec, keys, accept_unsealed=accept_unsealed), self._settings)
            for game, codec in CODECS.items()
        }
        self.doudizhu = caipan.Doudizhu(transports["doudizhu"])
        self.gouji = caipan.Gouji(transports["gouji"])


class LocalTransport:
    """Hands one game's requests to its referee, as the bytes that a server would receive."""

    def __init__(self, referee: Referee, settings: Settings) -> None:
        by_name = methods(referee)
        self._rpcs = {
            rpc.name: (by_name[rpc.name], getattr(referee.codec.messages, rpc.output_type.name).FromString)
            for rpc in referee.codec.service.methods
        }
        self._caller = LocalCaller(settings.metadata())

    def using(self, settings: Settings) -> Self:
        other = copy(self)
        other._caller = LocalCaller(settings.metadata())
        return other

    def send(self, rpc: str, request: Any) -> Any:
        method, parse_response = self._rpcs[rpc]
        serialised = request.SerializeToString()
        try:
            if len(serialised) > MAX_REQUEST_BYTES:
                raise too_large(self._caller)
            return parse_response(method(serialised, self._caller))
        except Failure as failure:
            reason = getattr(common, f"ERROR_REASON_{failure.reason or 'UNSPECIFIED'}")
            code = StatusCode[failure.code]
            raise caipan.CallFailed(code, failure.message, reason, failure.field, failure.metadata) from None
        except Exception as fault:
            message = "the referee has a fault"
            raise caipan.CallFailed(StatusCode.INTERNAL, message, common.ERROR_REASON_INTERNAL) from fault


def _read_keys(state_keys: Sequence[bytes | str]) -> list[bytes]:
    # An empty list must not turn sealing off, since it is what a missing setting looks like.
    if not state_keys or isinstance(state_keys, bytes | str):
        raise ValueError("state_keys must be a list of one key or more")
    return [_read_key(key) for key in state_keys]


def _read_key(given: bytes | str) -> bytes:
    key = read_state_key(given) if isinstance(given, str) else given
    if isinstance(key, bytes) and len(key) == KEY_SIZE:
        return key
    raise ValueError(f"a state key is {KEY_SIZE} bytes, or their base64 as `caipan keygen` prints it")
