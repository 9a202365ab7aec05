"""Flags that can also be set by a CAIPAN_* variable."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Final, TypeVar

import click

from caipan_service.server.settings import Settings, flag, variable

F = TypeVar("F", bound=Callable[..., Any])

# For each Service in its namespace, Kubernetes gives a pod NAME_PORT=tcp://... and variables like these.
_SERVICE_LINK: Final = re.compile(r".*_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_\d+_(TCP|UDP|SCTP)(_\w+)?)")


def _is_service_link(name: str, value: str) -> bool:
    return bool(_SERVICE_LINK.fullmatch(name)) or (name.endswith("_PORT") and value.startswith("tcp://"))


class _Setting(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        name = str(self.envvar)
        value = os.environ.get(name)
        if value == "" and ("_KEYS" in name or "_TLS_" in name):
            # Taken as unset, a secret that failed to arrive would switch its protection off.
            raise click.UsageError(f"{name} is set but empty. Give it a value, or unset it.", ctx)
        return None if not value or _is_service_link(name, value) else value


class Seconds(click.types.FloatParamType):
    name = "seconds"
    _MOST: Final = 1_000_000
    """gRPC keeps milliseconds in 32 bits."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        with suppress(ValueError):
            if 0 <= float(value) <= self._MOST:
                return float(value)
        self.fail(f"{value!r} is not a number of seconds from 0 to {self._MOST:,}.", param, ctx)


def setting(name: str, text: str, **attributes: Any) -> Callable[[F], F]:
    """The flag and the variable for a setting, with its default from Settings."""
    default = getattr(Settings, name, None)
    return click.option(
        flag(name),
        cls=_Setting,
        envvar=variable(name),
        default=None if default == () else default,
        show_default=True,
        show_envvar=True,
        help=text,
        **attributes,
    )


def ignored_variables(known: Collection[str]) -> Iterator[str]:
    """A sentence about each CAIPAN_* variable that has no effect. None quotes a value."""
    links = []
    for name, value in sorted(os.environ.items()):
        if not name.startswith("CAIPAN_"):
            continue
        if _is_service_link(name, value):
            links.append(name)
        elif name not in known:
            guesses = get_close_matches(name, known, n=1, cutoff=0.8)
            advice = f" Did you mean {guesses[0]}?" if guesses else ""
            yield f"{name} is not a setting of the server, and is ignored.{advice}"
    if links:
        yield (
            f"Ignoring {', '.join(links)}, which Kubernetes sets for a Service whose name starts with "
            "caipan. Set `enableServiceLinks: false` in the pod's spec."
        )
