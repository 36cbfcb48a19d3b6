"""The commands of the Tulving Test."""

from typer import Typer

app = Typer(help="The Tulving Test.", no_args_is_help=True)
