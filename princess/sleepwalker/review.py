"""Anyone's strategy, valued exactly."""

import json
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from fractions import Fraction

from princess.core.chains import writable
from princess.core.limits import DEFAULT_TIME_LIMIT, Budget, LimitReached, ProgressCallback
from princess.core.play import CutShort
from princess.core.records import Json, as_json, rooms_field
from princess.core.result import Verdict
from princess.core.version import FORMAT_VERSION
from princess.errors import OptionError
from princess.graphs.index import Graph, Indexed, Room
from princess.graphs.walks import in_words
from princess.sleepwalker.methods.valuation import chance_found, last_night, value
from princess.sleepwalker.problem import pose
from princess.sleepwalker.result import on_average
from princess.sleepwalker.rules import Look
from princess.wording import exactly, shortened, why_stopped


@dataclass(frozen=True, kw_only=True)
class Review:
    """What a strategy is worth. `str` gives it in words.

    Attributes:
        verdict: `caught` if this strategy finds her with probability 1, or else `escapes`.
        expected_time: In nights, or None if she may never be found.
        chance_found: The probability that she is ever found.
        sure_by: The night by which she is certain to be found, if the opening and one pass of the
            loop are enough.

    >>> from princess import named, sleepwalker
    >>> print(sleepwalker.check(named("path:5"), [2, 3, 4]))
    She may never be found: the strategy finds her with probability 0.4.
    """

    version: int = FORMAT_VERSION
    verdict: Verdict
    expected_time: Fraction | None
    chance_found: Fraction
    sure_by: int | None
    looks: int
    may_stay: bool
    chances: bool = field(default=False, metadata={"seldom": True})
    notes: tuple[str, ...]
    opening: tuple[tuple[Room, ...], ...] = rooms_field(2)
    loop: tuple[tuple[Room, ...], ...] = rooms_field(2)

    def __str__(self) -> str:
        if self.expected_time is None:
            chance = exactly(self.chance_found)
            return f"She may never be found: the strategy finds her with probability {chance}."
        sure = f", and for certain by night {self.sure_by:,}" if self.sure_by else ""
        rules = in_words(False, self.chances, self.may_stay)
        return f"The strategy finds her in {on_average(self.expected_time)}{rules}{sure}."

    def to_dict(self) -> dict[str, Json]:
        """The fields, as plain lists and dictionaries."""
        document: dict[str, Json] = as_json(self)
        return document

    def to_json(self) -> str:
        """The fields, as one line of JSON."""
        return json.dumps(self.to_dict())


def check(
    graph: Graph,
    opening: Iterable[object],
    loop: Iterable[object] = (),
    *,
    looks: int | None = 1,
    may_stay: bool = False,
    chances: bool = False,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    memory_limit: int | None = None,
    progress: ProgressCallback | None = None,
) -> Review:
    """The exact expected time of a strategy: play `opening`, then `loop` for ever.

    Args:
        graph: The castle, as for `solve`.
        opening: The first nights in order. Each is one room, or a list of rooms.
        loop: The nights that follow. With none, the search ends with the opening.
        looks: How many rooms may be looked in each night, or None for as many as it uses.
        may_stay: Whether staying is one of her choices.
        chances: Whether a door's `weight` is the chance of taking it.
        time_limit: Seconds, or None for no limit.
        memory_limit: Bytes that the linear system may hold.
        progress: Called with a `Progress` about ten times a second.

    Raises:
        OptionError: A night names a room that is not there, or too many rooms; or the exact
            answer takes too long, or too many digits.

    >>> from princess import named, sleepwalker
    >>> print(sleepwalker.check(named("path:5"), [2, 3, 4, 4, 3, 2]))
    The strategy finds her in 3.55 nights on average, and for certain by night 6.
    >>> sleepwalker.check(named("path:5"), [], [3]).expected_time
    Fraction(19, 5)
    """
    budget = Budget(time_limit, memory_limit, progress)
    rules, _, notes = pose(graph, 1 if looks is None else looks, may_stay, chances)
    first = _numbered(rules.plan, opening, looks, "opening")
    again = _numbered(rules.plan, loop, looks, "loop")
    try:
        sure_by = last_night(rules, first + again, budget)
        # A loop is valued from every room, which is needless if it never comes round.
        time = value(rules, *((first + again, []) if sure_by else (first, again)), budget).time
        found = chance_found(rules, first, again, budget) if time is None else Fraction(1)
    except LimitReached as limit:
        raise CutShort(f"{why_stopped(limit.stopped_by)} before the strategy had a value") from None
    if not writable(time or found):
        raise OptionError("this strategy's exact value has too many digits: try a shorter one")
    return Review(
        verdict="escapes" if time is None else "caught",
        expected_time=time,
        chance_found=found,
        sure_by=sure_by,
        looks=max([rules.looks, *map(len, first + again)]),
        may_stay=bool(may_stay),
        chances=bool(chances),
        notes=notes,
        opening=tuple(map(rules.plan.labels, first)),
        loop=tuple(map(rules.plan.labels, again)),
    )


def _numbered(plan: Indexed, nights: object, looks: int | None, part: str) -> list[Look]:
    if isinstance(nights, str | bytes | Set | Mapping) or not isinstance(nights, Iterable):
        raise OptionError(
            f"the {part} is a list of nights, each a room or a list of rooms, "
            f"not {shortened(repr(nights))}"
        )
    names, numbered = set(map(str, plan.rooms)), []
    for night, rooms in enumerate(nights, 1):
        place = f"night {night} of the {part}"
        labels_one = isinstance(rooms, tuple | frozenset) and str(rooms) in names
        if labels_one or isinstance(rooms, str | bytes) or not isinstance(rooms, Iterable):
            rooms = [rooms]
        numbered.append(look := tuple(sorted({plan.number(room, place) for room in rooms})))
        if looks and len(look) > looks:
            raise OptionError(f"{place}: {len(look)} rooms are looked in, but looks is {looks}")
    return numbered
