"""Perfect cops and an honest drunkard, read off the table of expected times."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise, product
from random import Random
from typing import Literal, TypeAlias

from princess.core.limits import (
    DEFAULT_TIME_LIMIT,
    Budget,
    LimitReached,
    ProgressCallback,
)
from princess.drunkard.methods.incumbent import Incumbent
from princess.drunkard.methods.schedule import exact_table
from princess.drunkard.problem import pose
from princess.drunkard.review import Mistake, Review
from princess.drunkard.rules import Team
from princess.errors import OptionError
from princess.graphs.index import Graph, Room
from princess.wording import counted, shortened, why_stopped

Position: TypeAlias = tuple[tuple[Room, ...], Room]


class Opponent:
    """The expected time and a best move of every position in one mansion.

    Among equal moves room order decides. Rooms may be given by label or by name, and the cops'
    rooms are always a list, even for one cop. The arguments are those of `solve`.

    Raises:
        OptionError: A limit was reached before the table was filled.

    >>> from princess import drunkard, named
    >>> game = drunkard.Opponent(named("path:5"))
    >>> game.value([1], 4), game.cops_move([1], 4)
    (Fraction(5, 2), (2,))
    """

    def __init__(
        self,
        graph: Graph,
        *,
        cops: int = 1,
        chances: bool = False,
        time_limit: float | None = DEFAULT_TIME_LIMIT,
        memory_limit: int | None = None,
        progress: ProgressCallback | None = None,
    ) -> None:
        budget = Budget(time_limit, memory_limit, progress)
        self._rules, _ = pose(graph, cops, chances)
        self._plan = self._rules.plan
        try:
            self._table = exact_table(self._rules, budget, Incumbent(self._rules))
        except LimitReached as limit:
            raise OptionError(
                f"{why_stopped(limit.stopped_by)} before it knew the best moves for "
                f"{counted(cops, 'cop')} in {counted(len(graph), 'room')}"
            ) from None

    def value(
        self, cops: Sequence[Room], prey: Room, turn: Literal["cops", "prey"] = "cops"
    ) -> Fraction | None:
        """The expected turns still needed when `turn` is to move, or None if he is out of reach."""
        if turn not in ("cops", "prey"):
            raise OptionError(f'turn must be "cops" or "prey", not {shortened(repr(turn))}')
        team, room = self._state((cops, prey))
        return self._time(team, room) if turn == "cops" else self._wait(team, room)

    def start_value(self, cops: Sequence[Room]) -> Fraction | None:
        """The expected turns from this start, before he appears. None if he may be out of reach."""
        times = [self.value(cops, room) for room in self._plan.rooms]
        return None if None in times else sum(filter(None, times), Fraction(0)) / len(times)

    def cops_start(self) -> tuple[Room, ...]:
        """The best rooms for the cops to start in."""
        return self._plan.labels(self._table.best_start()[0])

    def cops_move(self, cops: Sequence[Room], prey: Room) -> tuple[Room, ...]:
        """A best move for the cops: where each of them goes."""
        return self._plan.labels(self._best(*self._state((cops, prey))))

    def prey_moves(self, prey: Room) -> tuple[Room, ...]:
        """The rooms that he may stagger to."""
        return self._plan.labels(self._rules.moves[self._plan.number(prey, "prey")])

    def chase(
        self, cops: Sequence[Room] | None = None, prey: Room | None = None, *, seed: int = 0
    ) -> tuple[Position, ...]:
        """Best play against one random walk, which is the same for the same `seed`.

        Returns:
            The start, then the position after each move, the cops' first. The start alone if he
            is out of reach. The cops' start is their best, and his is random, unless given.
        """
        dice, rooms = Random(seed), self._plan.rooms
        prey = rooms[int(dice.random() * len(rooms))] if prey is None else prey
        team, room = self._state((self.cops_start() if cops is None else cops, prey))
        states = [(team, room)]
        within_reach = self._time(team, room) is not None
        while room not in team and within_reach:
            if len(states) % 2:
                team = self._best(team, room)
            else:
                walk = self._rules.walk
                chances = [odds / max(walk.odds[room]) for odds in walk.odds[room]]
                room = dice.choices(walk.moves[room], chances)[0]
            states.append((team, room))
        return tuple((self._plan.labels(team), rooms[room]) for team, room in states)

    def review(self, positions: Iterable[tuple[Sequence[Room], Room]]) -> Review:
        """Judge the cops' moves in a chase, given as `chase` gives one.

        Raises:
            OptionError: A move breaks the rules.
        """
        states = [self._state(one, f"positions[{at}], ") for at, one in enumerate(positions)]
        if not states:
            raise OptionError("positions: there must be at least the starting position")
        mistakes = []
        for step, ((team, room), (moved, to)) in enumerate(pairwise(states), 1):
            if step % 2:
                steps = zip(team, moved, strict=True)
                legal = to == room and all(b in self._rules.reach[a] for a, b in steps)
            else:
                legal = moved == team and to in self._rules.moves[room]
            if room in team or not legal:
                whose = "the cops" if step % 2 else "the prey"
                fault = "he was already caught" if room in team else f"{whose} cannot move so"
                raise OptionError(f"positions[{step}]: {fault}")
            better = self._best(team, room) if step % 2 else moved
            wait, least = self._wait(moved, room), self._wait(better, room)
            if least is not None and wait != least:
                mistakes.append(
                    Mistake(
                        turn=(step + 1) // 2,
                        played=self._plan.labels(moved),
                        better=self._plan.labels(better),
                        cost=None if wait is None else wait - least,
                    )
                )
        (team, room), (last, prey) = states[0], states[-1]
        return Review(
            caught=prey in last,
            turns=len(states) // 2,
            expected_time=self.value(self._plan.labels(team), self._plan.rooms[room]),
            mistakes=tuple(mistakes),
        )

    def _time(self, team: Team, room: int) -> Fraction | None:
        return self._table.times[self._table.number[tuple(sorted(team))]][room]

    def _wait(self, team: Team, room: int) -> Fraction | None:
        return self._table.wait(self._table.number[tuple(sorted(team))], room)

    def _best(self, team: Team, room: int) -> Team:
        if room in team or self._time(team, room) is None:
            return team
        moves = product(*(self._rules.reach[cop] for cop in team))
        choices = (moved for moved in moves if self._wait(moved, room) is not None)
        # A sure catch by his own next step takes as few turns, but is a strange thing to wait for.
        return min(choices, key=lambda moved: (self._wait(moved, room) or 0, room not in moved))

    def _state(self, position: object, place: str = "") -> tuple[Team, int]:
        if not isinstance(position, list | tuple) or len(position) != 2:
            raise OptionError(f"{place}expected the cops' rooms and the prey's room")
        cops, prey = position
        if not isinstance(cops, list | tuple) or len(cops) != self._rules.cops:
            raise OptionError(
                f"{place}cops: expected a list of {counted(self._rules.cops, 'room')}, "
                f"not {shortened(repr(cops))}"
            )
        team = tuple(self._plan.number(room, f"{place}cops") for room in cops)
        return team, self._plan.number(prey, f"{place}prey")
