"""`caipan keygen`."""

import click

from caipan_cli.flags.keys import new_api_key
from caipan_service.tokens.key_text import new_state_key


@click.command()
@click.option("--api", is_flag=True, help="Make an API key, for --backend-keys or --client-keys.")
def command(api: bool) -> None:
    """Print a new key, by default for --state-keys."""
    click.echo(new_api_key() if api else new_state_key())
