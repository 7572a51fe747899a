"""The `langtax` command, and how its errors reach the user."""

import os
import signal
import sqlite3
import sys
from typing import NoReturn

import click

from langtax import __version__
from langtax.cli import authoring, machine, reading, running
from langtax.errors import UserError, unknown
from langtax.redact import redact
from langtax.text import printable


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.commands:
            raise unknown("command", cmd_name, self.commands)
        return self.commands[cmd_name]


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="langtax %(version)s")
def cli() -> None:
    """How well do models write a programming language?

    Start with `langtax run`, which needs no key: it grades a small local model.
    """


for _module in (running, reading, authoring, machine):
    for _command in _module.COMMANDS:
        cli.add_command(_command)


def _fail(message: str, status: int = 2) -> NoReturn:
    click.echo(f"langtax: {printable(redact(' '.join(message.split())))}", err=True)
    sys.exit(status)


def main() -> None:
    try:
        status = cli.main(prog_name="langtax", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 0
    except click.ClickException as error:
        _fail(error.format_message())
    except (click.Abort, KeyboardInterrupt):
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _fail("interrupted; what was done is kept, and the same command goes on from there", 130)
    except BrokenPipeError:
        os._exit(128 + signal.SIGPIPE)
    except sqlite3.Error as error:
        _fail(f"the results or the cache cannot be used: {error}. What was stored is kept")
    except (UserError, OSError) as error:
        _fail(str(error))
    sys.exit(status or 0)
