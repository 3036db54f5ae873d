"""A policy that is best or nearly so: Gauss–Seidel value iteration from below, in fixed point."""

from fractions import Fraction
from itertools import count

from princess.core.limits import Budget
from princess.drunkard.methods.incumbent import Incumbent
from princess.drunkard.methods.table import TURN, Policy, Table

_SWEEPS_A_ROOM = 30  # Long odds can make the times rise for ever. Exact numbers then finish.


def rough_policy(table: Table, budget: Budget, best: Incumbent) -> Policy:
    """Times start at 0 and are rounded down, so they only rise, and never pass the true ones."""
    walk, rooms = table.rules.walk, range(len(table.rules.moves))
    waits = [[0] * len(rooms) for _ in table.teams]
    totals = [0] * len(waits)
    starts = [team for team, lost in enumerate(table.lost) if not lost]
    before = None
    for _ in count() if walk.simple else range(_SWEEPS_A_ROOM * len(rooms)):
        if totals == before:
            break
        before = list(totals)
        for team, cops in enumerate(table.teams):
            budget.tick(len(rooms) * len(table.choices[team]))
            options = zip(*map(waits.__getitem__, table.choices[team]), strict=True)
            times = [TURN + wait for wait in map(min, options)]
            for room in (*cops, *table.lost[team]):
                times[room] = 0
            waits[team], totals[team] = table.rough_waits(team, times), sum(times)
        least = min(map(totals.__getitem__, starts), default=0)
        best.offer_bound(Fraction(least, TURN * len(rooms)))
    policy = []
    for choices in table.choices:
        budget.tick(len(rooms) * len(choices))
        options = zip(*map(waits.__getitem__, choices), strict=True)
        policy.append([choices[option.index(min(option))] for option in options])
    return policy
