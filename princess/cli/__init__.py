"""The `princess` command."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial

from princess.cli import show, solving, survey, verify
from princess.cli.inputs import flags
from princess.cli.options import asked_of
from princess.cli.output import (
    BAD_INPUT,
    INTERRUPTED,
    PIPE_CLOSED,
    UNDECIDED,
    prepare_streams,
    warn,
)
from princess.core.play import CutShort
from princess.core.version import PACKAGE_VERSION
from princess.errors import InputError
from princess.puzzles import PUZZLES
from princess.wording import harmless

__all__: list[str] = []


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="princess",
        description="Find someone in a graph. Try: princess castle path:17",
        epilog="Exit status: 0 answered, 1 evidence rejected, 2 bad input, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"princess {PACKAGE_VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str | None) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    for puzzle in PUZZLES.values():
        arguments = command(puzzle.name, puzzle.summary)
        solving.add_arguments(arguments, puzzle)
        arguments.set_defaults(run=partial(solving.run, puzzle), puzzle=puzzle.name)
    for name, module in {"verify": verify, "show": show, "survey": survey}.items():
        arguments = command(name, module.__doc__)
        module.add_arguments(arguments)
        arguments.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    # Looking for garbage would take a quarter of the time on a large graph, and again on exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    try:
        prepare_streams()
        options = _parser().parse_args(arguments)
        with asked_of(PUZZLES.get(getattr(options, "puzzle", "")), options):
            status: int = options.run(options)
        sys.stdout.flush()
    except CutShort as error:
        return _fail(error.message, UNDECIDED)
    except InputError as error:
        return _fail(_question(error), BAD_INPUT)
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        try:
            sys.stdout.flush()
        except OSError:
            _abandon_output()
        return _fail(place + (error.strerror or str(error)), BAD_INPUT)
    except MemoryError:
        return _fail("the machine ran out of memory; try a lower --memory-limit", UNDECIDED)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    return status


def _question(error: InputError) -> str:
    """The message, and under it each thing that could be meant, with the flags that say so."""
    choices = [
        (harmless(flags({k: v for k, v in one.options.items() if v != ""})), harmless(one.label))
        for one in error.choices
    ]
    width = max((len(typed) for typed, _ in choices), default=0)
    asking = ["Which do you mean? Run it again with:" if choices[1:] else "Run it again with:"]
    lines = (f"  {typed:<{width}}   {label}" for typed, label in choices)
    return "\n".join([harmless(error.message), *(asking if choices else []), *lines])


def _abandon_output() -> None:
    """Python would try to flush it once more as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> int:
    warn(f"princess: {message}")
    return status
