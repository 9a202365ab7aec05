"""`caipan web`."""

import os
import signal
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from typing import Final

import click

from caipan_cli.flags.keys import read_default_key
from caipan_service.server import ports
from caipan_service.server.settings import BadSetting, Settings
from caipan_service.server.signals import Signals

_HOST: Final = "127.0.0.1"
_PAGE: Final = Path(__file__).parent.parent / "web"
"""Built from clients/web by `make generate`."""


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8054,
    show_default=True,
    metavar="PORT",
    help="0 picks a free one. The browser keeps a hand for each port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: int, no_browser: bool) -> None:
    """Play and replay hands in the browser, with a referee on loopback."""
    if os.name != "posix":
        raise click.ClickException("The server needs Linux or macOS. On Windows, use WSL.")
    from caipan_service.server import logs
    from caipan_service.server.app import App
    from caipan_service.server.counters import Counters

    try:
        state_key = read_default_key()
    except ValueError as error:
        raise click.ClickException(f"{error}. XDG_STATE_HOME can name another folder.") from None
    with ExitStack() as held:
        try:
            (address,) = ports.claim("port", [_HOST], port, held)
        except BadSetting:
            raise click.ClickException(f"Cannot listen on port {port}. Choose another with --port.") from None
        url = f"http://{address}"
        logs.configure("error")
        # A browser leaves port 80 out of an origin.
        origin = url.removesuffix(":80")
        settings = Settings(
            http_origins=(origin, origin.replace(_HOST, "localhost")),
            state_keys=(state_key,),
            # A browser may have kept a match from before states were sealed.
            accept_unsealed=True,
        )
        app = App(settings, Counters(None), page=_PAGE)
        signals = Signals(signal.SIGTERM, signal.SIGINT)
        app.start([], http_addresses=[address])
        held.callback(app.stop, 1)
        click.echo(f"The table is at {url}/ (Ctrl-C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        signals.take()
