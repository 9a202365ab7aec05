"""`caipan health`. It runs every few seconds in a container, so it loads only gRPC."""

import os
from typing import Final

import click

from caipan_cli.flags.environment import Seconds, setting
from caipan_cli.flags.files import read_file
from caipan_cli.flags.tls import server_name
from caipan_service.server.ports import join
from caipan_service.server.settings import BadSetting

_PORT: Final = click.IntRange(1, 65535)
_LOOPBACK: Final = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# The two messages involved are too small to be worth loading protobuf for.
_STATUSES: Final = {b"\x08\x01": "SERVING", b"\x08\x02": "NOT_SERVING"}


@click.command()
@setting("host", "The server's address.")
@setting("port", "The server's port.", type=_PORT)
@setting("health_port", "The server's plaintext health port, which is asked instead if set.", type=_PORT)
@setting("tls_cert", "The server's certificate. Connect with TLS, and trust it.", metavar="FILE")
@setting("tls_key", "The certificate's key, to present it to a server that demands one.", metavar="FILE")
@click.option(
    "--timeout", type=Seconds(), default=3, show_default=True, help="How long to wait for an answer."
)
@click.pass_context
def command(
    context: click.Context,
    host: str,
    port: int,
    health_port: int | None,
    tls_cert: str | None,
    tls_key: str | None,
    timeout: float,
) -> None:
    """Exit with 0 if a server is serving, and 1 if not.

    It reads the same variables as `caipan serve`, so beside a server it needs no arguments.
    """
    typed = {
        name
        for name in context.params
        if context.get_parameter_source(name) == click.core.ParameterSource.COMMANDLINE
    }
    if health_port is not None and ("health_port" in typed or "port" not in typed):
        port, tls_cert = health_port, None
    host = host.strip("[]")
    address = join(_LOOPBACK.get(host, host), port)
    try:
        status = _ask(address, tls_cert, tls_key, timeout)
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    click.echo(status)
    context.exit(0 if status == "SERVING" else 1)


def _ask(address: str, tls_cert: str | None, tls_key: str | None, timeout: float) -> str:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    import grpc

    options: list[tuple[str, int | str]] = [("grpc.enable_http_proxy", 0)]
    if tls_cert is None:
        channel = grpc.insecure_channel(address, options)
    else:
        certificate = read_file("tls_cert", tls_cert)
        key = None if tls_key is None else read_file("tls_key", tls_key)
        if name := server_name(certificate):
            options.append(("grpc.ssl_target_name_override", name))
        credentials = grpc.ssl_channel_credentials(certificate, key, certificate if key else None)
        channel = grpc.secure_channel(address, credentials, options)
    try:
        with channel:
            check: grpc.UnaryUnaryMultiCallable[bytes, bytes]
            check = channel.unary_unary("/grpc.health.v1.Health/Check")
            return _STATUSES.get(check(b"", timeout=timeout), "UNKNOWN")
    except grpc.RpcError as error:
        advice = "\nIf the server demands client certificates, give it a --health-port." if tls_cert else ""
        raise click.ClickException(
            f"no health report from {address}: {error.code().name}: {error.details()}{advice}"
        ) from None
