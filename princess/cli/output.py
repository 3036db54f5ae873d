"""Exit statuses, notes and progress. Only the answer goes to standard output."""

import io
import json
import signal
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

from princess import wording
from princess.core.limits import Progress, ProgressCallback, Stop
from princess.errors import InputError

ANSWERED, REJECTED, BAD_INPUT, UNDECIDED = 0, 1, 2, 3
INTERRUPTED, PIPE_CLOSED = 130, 141
_SECONDS_BEFORE_PROGRESS = 1.0


def prepare_streams() -> None:
    if sys.stderr is None:  # `print` would fall back on standard output, and spoil the answer.
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        raise InputError("standard output is closed, so there is nowhere for the answer to go")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output must not depend on the locale, or a room's name could be lost.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def harmless(text: str, rooms: Iterable[object] = ()) -> str:
    """Lines with their control characters spelt out, and any line break in these rooms' names."""
    for name in sorted((str(room) for room in rooms if "\n" in str(room)), key=len, reverse=True):
        text = text.replace(name, wording.harmless(name))
    return "\n".join(map(wording.harmless, text.split("\n")))


def say(answer: object, rooms: Iterable[object] = ()) -> None:
    print(harmless(str(answer), rooms))


def warn(message: str, rooms: Iterable[object] = ()) -> None:
    with suppress(OSError):  # A note that nobody can read is no reason to lose the answer.
        print(harmless(message, rooms), file=sys.stderr)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        warn(f"note: {wording.harmless(note)}")


def tally(counts: Counter[str], *, as_json: bool) -> str:
    if as_json:
        return json.dumps(dict(sorted(counts.items())))
    lines = [*sorted(counts.items()), ("total", counts.total())]
    width = max(len(outcome) for outcome, _ in lines) + 2
    digits = len(f"{counts.total():,}")
    return "\n".join(f"{outcome:<{width}}{count:>{digits},}" for outcome, count in lines)


def columns(table: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in table)


def progress_bar(**settings: Any) -> Any:
    """A bar for a terminal. Elsewhere there is none, and tqdm need not be loaded."""
    if not sys.stderr.isatty():
        return None
    from tqdm import tqdm

    return tqdm(**settings, delay=_SECONDS_BEFORE_PROGRESS, leave=False)


@contextmanager
def watched(time_limit: float) -> Iterator[ProgressCallback]:
    """A callback that shows a bar on a terminal and turns the first Ctrl-C into a clean stop."""
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def report(progress: Progress) -> None:
        if interrupted:
            raise Stop
        if bar is not None:
            bar.set_description_str(progress.stage, refresh=False)
            bar.update(min(progress.seconds, time_limit) - bar.n)

    bar = progress_bar(
        total=time_limit, bar_format="{bar:20}| {n:.0f} of {total:g} s allowed: {desc}"
    )
    with nullcontext() if bar is None else bar:
        before = signal.signal(signal.SIGINT, interrupt)
        try:
            yield report
        finally:
            signal.signal(signal.SIGINT, before)
