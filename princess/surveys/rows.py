"""One row of a survey: a graph in, a line of JSON out. This is what workers run."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from time import monotonic
from typing import NamedTuple

from princess.core.limits import Budget, yes_or_no
from princess.core.options import CERTIFY, FEWEST, Option
from princess.core.puzzle import Puzzle
from princess.core.records import Json
from princess.core.result import answer_json
from princess.core.version import FORMAT_VERSION, PACKAGE_VERSION
from princess.errors import InputError, OptionError, ReadError
from princess.graphs.index import index
from princess.graphs.sizes import MOST_ROOMS
from princess.puzzles import PUZZLES, puzzle_named
from princess.surveys.jobs import Job
from princess.surveys.sources import MOST_LINE_BYTES
from princess.wording import counted, listed, suggestion

ROW_START = b'{"line": '
BAD_LINE = "bad line"
_VALUES = ("nights", "capture_time", "expected_time")
_ROOMS_A_SECOND, _DOORS_A_SECOND = 100_000, 400_000


class Outcome(NamedTuple):
    """What the totals need of a row. `value` is how long the catch takes."""

    heading: str
    rooms: int | None = None
    value: Fraction | int | None = None
    proved: bool = False
    fault: str = ""


class Row(NamedTuple):
    outcome: Outcome
    text: str


def every_option() -> dict[str, Option]:
    """The options of all the puzzles. Of two with one name, the first puzzle's stands for both."""
    options: dict[str, Option] = {}
    for puzzle in PUZZLES.values():
        for option in puzzle.options:
            options.setdefault(option.name, option)
    return options


@dataclass(frozen=True)
class Question:
    """What a survey asks of every graph. `chosen` holds the options that are not the defaults."""

    name: str
    chosen: dict[str, Json]
    time_limit: float | None
    evidence: bool

    @classmethod
    def checked(
        cls, name: str, options: Mapping[str, Json], time_limit: float | None, evidence: bool
    ) -> "Question":
        puzzle, known = puzzle_named(name), every_option()
        own = [option.name for option in puzzle.options]
        for key in options:
            if key not in known:
                raise OptionError(f"there is no option {key}{suggestion(key, own)}")
            if key not in own:
                owner = next(p.name for p in PUZZLES.values() if known[key] in p.options)
                raise OptionError(f"{key} is for the {owner}; the {name} takes {listed(own)}")
        Budget(time_limit)  # Refuses a bad limit once, rather than in every row.
        seconds = None if time_limit is None else float(time_limit)
        chosen = puzzle.chosen(options)
        keeps_evidence = yes_or_no("evidence", evidence) or CERTIFY.name in chosen
        return cls(name, chosen, seconds, keeps_evidence)

    @classmethod
    def of_row(cls, row: Mapping[str, Json]) -> "Question":
        asked = dict(row["asked"])
        evidence = asked.pop("evidence", False)
        return cls.checked(row["puzzle"], asked, None, evidence)

    def is_asked_in(self, row: Mapping[str, Json]) -> bool:
        """A later release may list more of the defaults, so those are not compared."""
        if (row["puzzle"], row["asked"]) == (self.name, self.asked):
            return True
        return replace(self.of_row(row), time_limit=self.time_limit) == self

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.name]

    @cached_property
    def asked(self) -> dict[str, Json]:
        return self.puzzle.basic | self.chosen | ({"evidence": True} if self.evidence else {})

    @cached_property
    def _is_basic(self) -> bool:
        return self.asked.keys() == self.puzzle.basic.keys()

    @cached_property
    def names_rooms(self) -> bool:
        return any(
            o.kind in ("room", "rooms") for o in self.puzzle.options if o.name in self.chosen
        )

    def answer(self, job: Job) -> dict[str, Json]:
        started = monotonic() - job.seconds
        # A few bytes can name millions of rooms, and building them cannot be cut short.
        rooms, doors = job.size()
        seconds = rooms / _ROOMS_A_SECOND + doors / _DOORS_A_SECOND
        is_readable = rooms <= MOST_ROOMS and len(job.text or "") <= MOST_LINE_BYTES
        if self.time_limit and is_readable and seconds > max(self.time_limit - job.seconds, 0.1):
            note = "The graph is too large to build within the time limit."
            undecided = self.no_answer(verdict="undecided", stopped_by="time", notes=[note])
            return {"rooms": rooms, "doors": None} | undecided
        graph = job.graph()
        size = {"rooms": len(graph), "doors": graph.number_of_edges()}
        # With evidence, writing the graph out is still to come.
        spent = monotonic() - started + self.evidence * size["doors"] / _DOORS_A_SECOND
        left = self.time_limit and max(self.time_limit - spent, 1e-9)
        is_plain = not (job.given or job.names or job.is_named or graph.is_directed())
        if (quick := self.puzzle.survey_row) and self._is_basic and is_plain:
            return size | quick(index(graph), **self.asked, time_limit=left)
        solver, keywords = self.puzzle.call(self.puzzle.chosen_for(graph, self.chosen))
        result = solver(graph, **keywords, time_limit=left)
        return size | (result.to_dict() if self.evidence else answer_json(result))

    def no_answer(self, **keys: Json) -> dict[str, Json]:
        versions = {"version": FORMAT_VERSION, "package_version": PACKAGE_VERSION}
        return versions | {"puzzle": self.name} | keys

    def outcome(self, row: dict[str, Json]) -> Outcome:
        if row["verdict"] is None:
            return Outcome(BAD_LINE, fault=f"line {row['line']}: {row['error']}")
        value = next((row[key] for key in _VALUES if key in row), None)
        value = Fraction(value) if isinstance(value, str) else value
        rooms = row.get("rooms") or Job.of_row(row).size()[0]
        return Outcome(self._heading(row), rooms, value, bool(row.get("optimal")))

    def _heading(self, row: dict[str, Json]) -> str:
        for name, value in self.chosen.items():
            if value == FEWEST and row["verdict"] == "caught":
                proved = (row["too_few"] or 0) == row[name] - 1
                count = counted(row[name], name.removesuffix("s"))
                return f"needs {count}" if proved else f"needs at most {count}"
        return str(row["verdict"])


class Batch(NamedTuple):
    """`survey` tells one run's batches from another's. Dask would take equal tasks for one."""

    survey: str
    question: Question
    jobs: list[Job]


def solve_batch(batch: Batch) -> tuple[list[Row], float]:
    """The rows for these graphs, and the seconds they took."""
    started = monotonic()
    return [solve_job(batch.question, job) for job in batch.jobs], monotonic() - started


def solve_job(question: Question, job: Job) -> Row:
    row = job.recorded() | {"asked": question.asked, "time_limit": question.time_limit}
    try:
        row |= question.answer(job) | {"error": None}
    except InputError as error:
        cause = error.cause if isinstance(error, ReadError) else error.message
        row |= question.no_answer(verdict=None, error=cause)
    return Row(question.outcome(row), json.dumps(row))
