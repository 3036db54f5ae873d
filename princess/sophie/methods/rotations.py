"""No short cuts: a first route by Pósa's rotations, for flats where backtracking gets lost.

A walk that is stuck has a door from its last room to an earlier one. Taking that door, and the
stretch between backwards, passes the same rooms and ends somewhere new. It never shows that there
is no route, and every door must have a way back.
"""

from collections.abc import Iterator

from princess.core.limits import Budget
from princess.sophie.methods.local_search import RandomGenerator
from princess.sophie.rules import Flat

_ROOMS_A_MOVE = 4  # So many moves take about as long as one careful step of backtracking.


def rotations(flat: Flat, budget: Budget) -> Iterator[list[int] | None]:
    """None after every few moves, or a walk once there is one."""
    doors, home, random = flat.doors, flat.home, RandomGenerator()
    walk, unseen, used = [flat.start], set(flat.wanted), {flat.start}
    while True:
        for _ in range(1 + len(doors) // _ROOMS_A_MOVE):
            budget.tick(0)
            near = doors[walk[-1]]
            if onward := unseen.intersection(near):
                _, room = min((len(unseen.intersection(doors[to])), to) for to in onward)
                walk.append(room)
                used.add(room)
                unseen.remove(room)
            elif not unseen and (home is None or home in near):
                yield walk if home is None else [*walk, home]
                return
            elif earlier := [room for room in near if room in used]:
                place = walk.index(earlier[random.below(len(earlier))])
                walk[place + 1 :] = walk[:place:-1]
        yield None
