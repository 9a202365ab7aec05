"""`caipan serve`: the flags, and the checks that span more than one."""

import os
from dataclasses import replace
from itertools import combinations
from typing import Any, Final

import click

from caipan_cli.flags.environment import Seconds, ignored_variables, setting
from caipan_cli.flags.keys import read_api_keys, read_default_key, read_state_keys
from caipan_cli.flags.origins import OPEN_ORIGINS, read_origins
from caipan_cli.flags.tls import read_tls
from caipan_service.server import otlp
from caipan_service.server.ports import CAN_SHARE_PORTS, is_loopback, resolve
from caipan_service.server.settings import BadSetting, Settings, flag

_PORT: Final[dict[str, Any]] = {"type": click.IntRange(0, 65535), "metavar": "PORT"}
_LEVELS: Final = click.Choice(["debug", "info", "warning", "error"], case_sensitive=False)
_API_KEY: Final = "  caipan keygen --api > backend.keys    # then: --backend-keys-file backend.keys\n"
_STATE_KEY: Final = "  caipan keygen > state.keys            # then: --state-keys-file state.keys\n"


def _count(most: int) -> dict[str, Any]:
    return {"type": click.IntRange(1, most), "metavar": "N"}


# Stray arguments are let through and refused below, since click would quote them and they may be keys.
@click.command(context_settings={"allow_extra_args": True})
@setting("host", "The address to listen on; 0.0.0.0 for all.", metavar="HOST")
@setting("port", "The gRPC port; 0 picks a free one.", **_PORT)
@setting("http_port", "Also serve Connect and gRPC-Web over HTTP/1.1 on this port.", **_PORT)
@setting("http_origins", "The origins of web pages that may call; * for all.", metavar="ORIGIN,...")
@setting("workers", "Processes that share the port. Each can keep one core busy.", **_count(256))
@setting("threads", "Threads for long calls in each worker.", **_count(256))
@setting("max_pending", "Calls that a worker admits, running or queued. More are shed.", **_count(100_000))
@setting("max_connection_age", "When clients are asked to reconnect; 0 for never.", type=Seconds())
@setting("drain_seconds", "After SIGTERM, how long to report NOT_SERVING but still serve.", type=Seconds())
@setting("grace_seconds", "After that, how long running calls may take to finish.", type=Seconds())
@setting("tls_cert", "Serve TLS with this PEM certificate chain.", metavar="FILE")
@setting("tls_key", "The certificate's PEM private key.", metavar="FILE")
@setting("tls_client_ca", "Demand a client certificate from these PEM authorities.", metavar="FILE")
@setting("health_port", "An extra plaintext port with only the health service.", **_PORT)
@setting("backend_keys", "API keys that may call everything.", metavar="KEY,...")
@setting("backend_keys_file", "The same from a file, one a line.", metavar="FILE")
@setting("client_keys", "API keys that may call only Analyze and the button's Hint.", metavar="KEY,...")
@setting("client_keys_file", "The same from a file, one a line.", metavar="FILE")
@setting("state_keys", "Keys from `caipan keygen`. The first seals states; all open them.", metavar="KEY,...")
@setting("state_keys_file", "The same from a file, one a line.", metavar="FILE")
@setting("client_bots", "Let client keys ask Hint for a bot's move.", is_flag=True)
@setting("accept_unsealed", "Also open unsealed states, and answer with sealed ones.", is_flag=True)
@setting("insecure", "Need no keys on any address, and seal only if given state keys.", is_flag=True)
@setting("metrics_port", "Serve Prometheus metrics over HTTP on this port.", **_PORT)
@setting("metrics_host", "The address for metrics, if not that of --host.", metavar="HOST")
@setting("log_level", "At debug, every call is logged.", type=_LEVELS)
@setting("otlp_endpoint", "Send traces to this OTLP/gRPC collector. Needs the otel extra.", metavar="URL")
@click.pass_context
def command(context: click.Context, /, **flags: Any) -> None:
    """Serve both games over gRPC, and with --http-port over HTTP."""
    if context.args:
        raise click.UsageError("This command takes only flags. Separate keys with commas, not spaces.")
    if os.name != "posix":
        raise click.ClickException("The server needs Linux or macOS. On Windows, use WSL or the container.")
    known = [str(parameter.envvar) for parameter in context.command.params]
    try:
        warnings = list(ignored_variables(known))
        settings = _secured(_settings(flags, warnings))
        from caipan_service.server.supervisor import serve

        context.exit(serve(settings, warnings))
    except BadSetting as error:
        click.echo(f"Error: {error}.", err=True)
        context.exit(2)


def _settings(flags: dict[str, Any], warnings: list[str]) -> Settings:
    flags["tls"] = read_tls(flags.pop("tls_cert"), flags.pop("tls_key"), flags.pop("tls_client_ca"))
    for name, read in (
        ("backend_keys", read_api_keys),
        ("client_keys", read_api_keys),
        ("state_keys", read_state_keys),
    ):
        flags[name] = read(name, flags[name], flags.pop(f"{name}_file"))
    flags["otlp_endpoint"] = otlp.endpoint(flags["otlp_endpoint"], warnings.append)
    flags["http_origins"] = read_origins(flags["http_origins"])
    settings = Settings(**flags)
    if set(settings.backend_keys) & set(settings.client_keys):
        raise BadSetting("client_keys", "has a key that is also a backend key")
    if settings.workers > 1 and not CAN_SHARE_PORTS:
        raise BadSetting("workers", "can be above 1 only on Linux")
    if settings.metrics_host is not None and settings.metrics_port is None:
        raise BadSetting("metrics_host", "needs --metrics-port")
    if settings.http_origins and settings.http_port is None:
        raise BadSetting("http_origins", "needs --http-port")
    if OPEN_ORIGINS.intersection(settings.http_origins) and not (
        settings.backend_keys or settings.client_keys
    ):
        raise BadSetting(
            "http_origins", "can have * or null only with API keys, or any page could call everything"
        )
    for other, name in combinations(("port", "health_port", "metrics_port", "http_port"), 2):
        if flags[name] and flags[name] == flags[other]:
            raise BadSetting(name, f"must differ from {flag(other)}")
    return settings


def _secured(settings: Settings) -> Settings:
    """Demand the keys that the address needs. On loopback, the user's default key seals states."""
    if settings.insecure:
        return settings
    has_only_client_keys = settings.client_keys and not settings.backend_keys
    lacks_state_keys = not settings.state_keys and not has_only_client_keys
    if not is_loopback(resolve("host", settings.host)):
        needed = [_API_KEY] * (not settings.authenticates) + [_STATE_KEY] * lacks_state_keys
        if needed:
            problem = "is open to other machines, so the server needs keys. Make and give them:\n"
            raise BadSetting("host", problem + "".join(needed) + "Or, to serve without them, use --insecure")
    elif lacks_state_keys:
        try:
            return replace(settings, state_keys=(read_default_key(),))
        except ValueError as error:
            raise BadSetting(
                "state_keys", f"is not set, and {error}.\n{_STATE_KEY}Or use --insecure"
            ) from None
    return settings
