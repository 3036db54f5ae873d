"""The subset recurrence, run forwards over only the partial routes that might begin a best one.

Of the partial routes with the same rooms seen and the same last room, only the cheapest is looked
at. It is dropped when its cost plus a lower bound on finishing is no better than the incumbent, or
when it cannot reach some skipped room by that room's deadline. Unless the incumbent is best, some
best route passes every one of these tests.

A layer wider than allowed loses its least promising members. The least bound among those lost is
then all that is proved, so the search goes on narrowly, in the hope of a better route.
"""

import sys
from operator import itemgetter
from typing import TypeAlias

from princess.core.limits import Budget
from princess.sophie.methods.deadlines import Deadlines
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.relaxation import Estimate, certifier
from princess.sophie.methods.table import Table

_NARROWING = 48
_BATCH, _STEPS_A_PARTIAL = 64, 8

# The beginning of a route: a bound; its cost, the sum of leg length × the chance then unseen; the
# rooms seen; its order; the unseen rooms' chance, level and multipliers; and their margins.
Partial: TypeAlias = tuple[int, int, int, tuple[int, ...], int, int, int, int]
# For each (rooms seen, next room): a bound, the least cost so far, that room, and the route before.
Legs: TypeAlias = dict[tuple[int, int], tuple[int, int, int, Partial]]


def search_subsets(
    table: Table, estimate: Estimate, width: int, incumbent: Incumbent, budget: Budget
) -> None:
    """Offer the incumbent the best route found, and the bound that the search proves."""
    budget.stage = "proving the route best"
    deadlines, number = Deadlines(table, budget), sys.getsizeof(incumbent.cost)
    fixed = table.size + estimate.size + deadlines.size
    leg_size = 220 + 2 * number
    partial_size = 250 + 5 * number + 8 * len(table.rooms) + sys.getsizeof(deadlines.first)
    chance, steps, prizes = table.chance, estimate.levels.steps, estimate.multipliers
    weight = sum(chance) + table.flat.home_chance
    layer: list[Partial] = [(0, 0, 1, (0,), weight, sum(steps), sum(prizes[1:]), deadlines.first)]
    certificate = certifier(table, estimate)
    lost, allowed = incumbent.cost, width
    for _ in table.rooms[1:]:
        held = fixed + len(layer) * partial_size
        legs: Legs = {}
        for first in range(0, len(layer), _BATCH):
            batch = layer[first : first + _BATCH]
            budget.tick(_STEPS_A_PARTIAL * len(batch))
            budget.reserve(held + len(legs) * leg_size)
            _add_legs(estimate, batch, incumbent.cost, legs)
        budget.reserve(held + len(legs) * leg_size + min(allowed, len(legs)) * partial_size)
        layer = []
        for bound, cost, room, before in sorted(legs.values(), key=itemgetter(0)):
            budget.tick()
            _, _, seen, order, weight, level, prize, margins = before
            if (later := deadlines.after_leg(margins, order[-1], room, weight)) is not None:
                rest = weight - chance[room], level - steps[room], prize - prizes[room], later
                layer.append((bound, cost, seen | 1 << room, (*order, room), *rest))
                if len(layer) > allowed:
                    allowed = max(1, width // _NARROWING)
                    lost = min(lost, layer[allowed][0])
                    del layer[allowed:]
                    break
        if not layer:
            break
        incumbent.offer_bound(min(lost, layer[0][0]), certificate=certificate)
    if layer:
        orders = (partial[3] for partial in layer)
        incumbent.offer_order(table, min(orders, key=table.cost), "subset search")
    incumbent.offer_bound(min(lost, incumbent.cost), "subset search", certificate)


def _add_legs(estimate: Estimate, partials: list[Partial], to_beat: int, legs: Legs) -> None:
    """Note each next leg that the estimate does not rule out, if it is the cheapest of its kind."""
    scale = estimate.scale
    for partial in partials:
        floor, cost, seen, order, weight, level, prizes, _ = partial
        endings, lowest, charge = estimate.endings[level], estimate.lowest[level], weight * scale
        most = (to_beat - 1 - cost) * scale - prizes
        for distance, room in estimate.by_distance[order[-1]]:
            if (spare := most - distance * charge) < lowest:
                break
            if seen >> room & 1:
                continue
            for value, barred, _, _ in endings[room]:
                if value > spare:
                    break
                if not barred & seen:
                    total = cost + distance * weight
                    if (known := legs.get((seen, room))) is None or total < known[1]:
                        bound = total - (-prizes - value) // scale
                        legs[seen, room] = bound if bound > floor else floor, total, room, partial
                    break
