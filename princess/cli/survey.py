"""Solve many graphs, writing one line of JSON for each."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from princess.cli.inputs import add_reading, is_file, opened, place_of, reading_of
from princess.cli.options import add_json, add_option, add_time_limit, whole_number
from princess.cli.output import ANSWERED, UNDECIDED, columns, print_notes, progress_bar, tally
from princess.cli.targets import STANDARD_OUTPUT, require_writable
from princess.errors import InputError, OptionError, ReadError
from princess.puzzles import PUZZLES
from princess.surveys.jobs import Job, jobs_of
from princess.surveys.resume import replace_rows, resume
from princess.surveys.rows import BAD_LINE, Question, Row, every_option
from princess.surveys.sources import as_read, graphs_in, is_family, items_of
from princess.surveys.stream import solve_all
from princess.surveys.totals import Totals
from princess.wording import counted

# The workers of a survey that was just killed hold its lock for a moment longer.
_SECONDS_TO_WAIT_FOR_THE_LOCK = 0.5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", choices=list(PUZZLES))
    parser.add_argument(
        "source",
        metavar="SOURCE",
        help="a file of graph6, names or contest cases; - for standard input; trees:N; "
        "connected:N up to 7; or a range such as path:3-10",
    )
    for option in every_option().values():
        add_option(parser, option)
    add_json(parser)
    add_time_limit(parser, "for each graph")
    add_reading(parser)
    parser.add_argument("--jobs", type=whole_number, default=1, metavar="N", help="processes")
    parser.add_argument(
        "--evidence", action="store_true", help="keep each graph and its evidence, for verify"
    )
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="write the rows here, after any it holds"
    )


def run(options: Namespace) -> int:
    reading = reading_of(options)
    own = {option.name for option in PUZZLES[options.puzzle].options}
    names = every_option().keys() - (reading.keys() - own)
    given = {name: value for name, value in vars(options).items() if name in names}
    question = Question.checked(options.puzzle, given, options.time_limit, options.evidence)
    path = None if options.output == STANDARD_OUTPUT else options.output
    totals = Totals()
    tell = lru_cache(lambda note: print_notes([note]))  # Many graphs may have the same note.
    output: TextIO = sys.stdout
    with ExitStack() as stack:
        source = options.source
        if source == "-" or (is_file(source) and not is_family(source)):
            jobs = jobs_of(graphs_in(stack.enter_context(opened(source)), tell, **reading))
        else:
            jobs = jobs_of(as_read(items_of(source), tell, reading))
        try:
            if path:
                require_writable({"output": path}, source)
                if path.is_file() or not path.exists():
                    stack.enter_context(_locked(path))
                    jobs = _carry_on(path, question, jobs, options.jobs, totals)
                output = stack.enter_context(path.open("a", buffering=1, encoding="ascii"))
            rows = stack.enter_context(closing(solve_all(question, jobs, options.jobs)))
            for row in _with_progress(rows, totals.counts.total(), hidden=output.isatty()):
                output.write(row.text + "\n")
                totals.add(row.outcome)
        except ReadError as error:
            message = f"{place_of(source)}: {error.message}"
            raise InputError(message, choices=error.choices) from None
        except BrokenExecutor:
            print_notes(["A worker was killed. With --output, the same command carries on."])
            return UNDECIDED
    # Standard output holds either the rows or the counts, never a mixture.
    return _conclude(totals, options, sys.stdout if path else sys.stderr)


def _conclude(totals: Totals, options: Namespace, output: TextIO) -> int:
    counts, place = totals.counts, place_of(options.source)
    if not counts:
        raise InputError(f"{place}: there are no graphs")
    if not options.json and len(table := totals.by_size()) > 1:
        print(columns(table), end="\n\n", file=output)
    print(tally(counts, as_json=options.json), file=output)
    if bad := counts[BAD_LINE]:
        lost = "no line could" if bad == counts.total() else f"{counted(bad, 'line')} could not"
        raise InputError(f"{place}: {lost} be used; each row says why, as for {totals.first_fault}")
    return UNDECIDED if counts["undecided"] else ANSWERED


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The operating system's lock, which ends with the process however that ends."""
    from filelock import FileLock, Timeout  # Late, as every command would wait for it.

    real = path.resolve()
    try:
        held = FileLock(real.with_name(f".{real.name}.lock")).acquire(_SECONDS_TO_WAIT_FOR_THE_LOCK)
    except Timeout:
        raise OptionError(
            f"another survey is writing {path}; wait for it, or give another --output"
        ) from None
    with held:
        yield


def _carry_on(
    path: Path, question: Question, jobs: Iterator[Job], workers: int, totals: Totals
) -> Iterator[Job]:
    """Count and mend the rows that the file holds, and return the jobs that are left."""
    again, rest = resume(path, question, jobs, totals)
    if held := totals.counts.total() + len(again):
        print_notes([f"Carrying on after {counted(held, 'row')} in {path}."])
    if again:
        which = f"{counted(len(again), 'row')} that had less time, or lacked the rooms' names"
        print_notes([f"Solving again {which}."])
        with closing(solve_all(question, iter(again), workers)) as rows:
            replace_rows(path, question, again, iter(_with_progress(rows)), totals)
    return rest


def _with_progress(rows: Iterable[Row], done: int = 0, *, hidden: bool = False) -> Iterable[Row]:
    bar = None if hidden else progress_bar(iterable=rows, initial=done, unit=" graphs")
    return rows if bar is None else bar
