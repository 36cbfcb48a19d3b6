"""The command that serves a store over HTTP."""

from typer import Typer

app = Typer()
