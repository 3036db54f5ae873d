"""Checking a race: the prey runs to the furthest room that he can reach in safety (20RA)."""

import math
from collections.abc import Sequence
from dataclasses import replace

from princess.core.document import Entry, FalseClaim
from princess.graphs.index import Indexed
from princess.mansion.checker.shown import Shown
from princess.mansion.rules import Rules, distances, is_a_race, long_way


def check_race(
    evidence: Entry, plan: Indexed, rules: Rules, team: list[int], prey_rooms: Sequence[int]
) -> Shown:
    """The time from these rooms."""
    _need_a_race(plan, rules, len(team))
    gaps = refuges(plan, team, prey_rooms)
    room = evidence["room"].unless_null(lambda entry: entry.room(plan))
    if (0 if room is None else gaps.get(room)) != max(gaps.values(), default=0):
        raise FalseClaim("the room is not the furthest that the prey can safely run to")
    time = int(least_time(gaps, team, prey_rooms)) - (rules.must_move and bool(gaps))
    return Shown(how="in a tree the cop walks towards the prey", cops=1, time=time, least=time)


def check_open_race(evidence: Entry, part: Indexed, rules: Rules, team: list[int]) -> Shown:
    """A prey who chooses his room takes the furthest: at least half the longest way, at most all.

    An empty team names no start, and asks only for the least time.
    """
    _need_a_race(part, rules, 1)
    longest = long_way(part)
    least, most = (gap - (rules.must_move and gap > 1) for gap in ((longest + 1) // 2, longest))
    shown = Shown(how="", cops=1, time=None)
    if team:
        shown = check_race(evidence, part, rules, team[:1], range(len(part.rooms)))
    return replace(shown, least=least, any_start=most)


def refuges(plan: Indexed, team: list[int], prey_rooms: Sequence[int]) -> dict[int, float]:
    """The rooms to which the prey has a lead of two doors, and the cops' distance to each."""
    cops = distances(plan.neighbours, team)
    runs = distances(plan.neighbours, prey_rooms).items()
    return {room: gap for room, run in runs if (gap := cops.get(room, math.inf)) - run >= 2}


def least_time(gaps: dict[int, float], team: list[int], prey_rooms: Sequence[int]) -> float:
    """How long a prey who may stay can wait in one of these refuges."""
    return max(gaps.values(), default=not set(prey_rooms) <= set(team))


def _need_a_race(plan: Indexed, rules: Rules, cops: int) -> None:
    if not is_a_race(plan, rules, cops):
        raise FalseClaim("a race settles only a chase by one cop in a tree")
