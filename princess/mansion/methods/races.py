"""One cop in a tree, by distances: the prey runs to the furthest refuge (20RA)."""

from collections.abc import Sequence
from dataclasses import replace

from princess.graphs.index import Indexed
from princess.mansion.evidence import Race
from princess.mansion.methods.bounds import long_walk
from princess.mansion.methods.incumbent import Finding
from princess.mansion.rules import Rules, Team, distances


def race(tree: Indexed, rules: Rules, team: Team, prey_rooms: Sequence[int]) -> Finding:
    """The chase from these rooms."""
    cop, prey = distances(tree.neighbours, team), distances(tree.neighbours, prey_rooms)
    refuge = next((room for room in reversed(cop) if cop[room] >= prey[room] + 2), None)
    time = (
        max(map(cop.__getitem__, prey_rooms)) if refuge is None else cop[refuge] - rules.must_move
    )
    return Finding(
        verdict="caught",
        method="race",
        cops=1,
        start=tree.labels(team),
        capture_time=time,
        lower_bound=time,
        evidence=Race(room=None if refuge is None else tree.rooms[refuge]),
    )


def open_race(tree: Indexed, rules: Rules) -> Finding:
    """The cop's best start is the middle of a longest way, and his worst is an end of it."""
    rooms, way = range(len(tree.rooms)), long_walk(tree)
    middle = min(way[len(way) // 2], way[(len(way) - 1) // 2])
    worst = race(tree, rules, (way[0],), rooms).capture_time
    return replace(race(tree, rules, (middle,), rooms), any_start=worst, any_start_known=True)
