"""A perfect opponent: the best looks from any state, and where a strategy went wrong."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from princess.castle.methods.incumbent import Incumbent
from princess.castle.methods.schedule import Planner
from princess.castle.methods.tables import Tables
from princess.castle.review import Review, play_out, read_strategy, refuse_extra_looks
from princess.castle.rules import Look, make_rules, room_numbers
from princess.core.limits import DEFAULT_TIME_LIMIT, Budget
from princess.core.records import rooms_field
from princess.core.result import Verdict
from princess.core.search import attempt
from princess.graphs.index import Graph, Room, index

State = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """What to do from one state.

    Attributes:
        verdict: `caught`, `escapes`, or `undecided` if a limit was reached first.
        nights_left: The length of `strategy`, tonight included.
        optimal: Whether it is proved that no strategy is shorter.
        best_looks: Where `strategy` looks tonight. Empty if there is nothing to be done.
        strategy: The best strategy known from here.

    Examples:
        >>> from princess import castle, named
        >>> castle.Opponent(named("path:5")).advise([2, 4]).nights_left
        3
    """

    verdict: Verdict
    nights_left: int | None
    optimal: bool
    best_looks: tuple[Room, ...] = rooms_field(1)
    strategy: tuple[tuple[Room, ...], ...] | None = rooms_field(2)


class Opponent:
    """Plays one castle perfectly from any state, and remembers what it has worked out.

    The options are those of `solve`. The limits apply to each question separately. A state is
    the rooms she could be in tonight, before the look.

    Examples:
        >>> from princess import castle, named
        >>> opponent = castle.Opponent(named("path:4"))
        >>> opponent.after(opponent.start, 2)
        (2, 3, 4)
        >>> opponent.advise([2, 3, 4]).best_looks
        (3,)
        >>> print(opponent.review([2, 3, 2]))
        Night 3 was the first to waste time. She can be caught in 2 more nights.
    """

    def __init__(
        self,
        graph: Graph,
        *,
        looks: int = 1,
        may_stay: bool = False,
        first_night: Iterable[Room] | None = None,
        time_limit: float | None = DEFAULT_TIME_LIMIT,
        memory_limit: int | None = None,
    ) -> None:
        self._rules = make_rules(index(graph), looks, may_stay, first_night)
        self._limits = (time_limit, memory_limit)
        self._tables = Tables(self._rules, Budget(*self._limits))
        self._settled: dict[State, Incumbent] = {}

    @property
    def start(self) -> tuple[Room, ...]:
        """The state on night 1."""
        return self._rules.plan.labels(self._rules.start)

    def after(self, state: Iterable[Room], look: object) -> tuple[Room, ...]:
        """Tomorrow's state, if tonight's look (a room or a list of rooms) does not find her."""
        plan = self._rules.plan
        rooms = room_numbers(plan, look, "look")
        refuse_extra_looks(self._rules, rooms, "look")
        return plan.labels(self._after(self._numbers(state), rooms))

    def advise(self, state: Iterable[Room] | None = None) -> Advice:
        """The best play from a state, or from the start."""
        rooms = tuple(self._rules.start) if state is None else self._numbers(state)
        if not rooms:
            return Advice(verdict="caught", nights_left=0, optimal=True, best_looks=(), strategy=())
        incumbent = self._solve(rooms, Budget(*self._limits))
        if incumbent.optimal and (known := incumbent.strategy):
            # Whoever takes the advice asks next about tomorrow, which needs no new search.
            tomorrow = replace(incumbent, strategy=known[1:], lower_bound=len(known) - 1)
            self._settled.setdefault(self._after(rooms, known[0]), tomorrow)
        strategy = tuple(map(self._rules.plan.labels, incumbent.strategy or ())) or None
        return Advice(
            verdict=incumbent.verdict,
            nights_left=len(strategy) if strategy else None,
            optimal=incumbent.optimal,
            best_looks=strategy[0] if strategy else (),
            strategy=strategy,
        )

    def review(self, strategy: Iterable[object]) -> Review:
        """Judge each night of a strategy, finished or not, played from the start."""
        budget = Budget(*self._limits)
        looks = read_strategy(self._rules.plan, strategy)
        check = play_out(self._rules, looks, Budget(None))
        played = check.nights or len(looks)
        states = [tuple(self._rules.start)]

        def last_night(at: int) -> float | None:
            """When best play ends after so many looks. No look can bring that forward."""
            while len(states) <= at:
                states.append(self._after(states[-1], looks[len(states) - 1]))
            if not states[at]:
                return at
            best = self._solve(states[at], budget)
            if not best.settled:
                return None
            return at + len(best.strategy) if best.strategy else math.inf

        ends = _rising(last_night, played + 1, check.nights or math.inf)
        left = [None if end == math.inf else int(end) - at for at, end in enumerate(ends)]
        turns = [(at, a, b) for at, (a, b) in enumerate(pairwise(left), 1) if a is not None]
        return Review(
            check=check,
            nights_left=tuple(left),
            first_wasted=next((night for night, was, now in turns if now != was - 1), None),
            lost_on=next((night for night, _, now in turns if now is None), None),
            complete=len(left) == played + 1,
        )

    def _numbers(self, state: Iterable[Room]) -> State:
        # A state is always several rooms, even where a room's label is a tuple of rooms.
        rooms = list(state) if isinstance(state, tuple | frozenset) else state
        return room_numbers(self._rules.plan, rooms, "state")

    def _after(self, state: State, look: Look) -> State:
        moves = self._rules.moves
        return tuple(sorted({near for room in set(state).difference(look) for near in moves[room]}))

    def _solve(self, state: State, budget: Budget) -> Incumbent:
        if state in self._settled:
            return self._settled[state]
        incumbent = Incumbent(replace(self._rules, first_night=state))
        self._tables.budget = budget
        try:
            if not attempt(Planner(incumbent, self._tables).solve):
                self._settled[state] = incumbent
        finally:
            # Any interruption, Ctrl-C included, can leave the tables half built.
            if state not in self._settled:
                self._tables = Tables(self._rules, budget)
        return incumbent


def _rising(value: Callable[[int], float | None], count: int, most: float) -> list[float]:
    """The first values of a sequence that never falls, up to one that is unknown.

    All between two equal values are equal too, so it gallops over a level stretch.
    """
    values: list[float] = []
    step = 1
    while len(values) < count:
        upto = min(len(values) + step, count)
        if (found := value(upto - 1)) is None:
            break
        level = values[-1:] == [found]
        if level or step == 1:
            values += [found] * ((count if found == most else upto) - len(values))
        step = 2 * step if level else max(1, step // 2)
    return values
