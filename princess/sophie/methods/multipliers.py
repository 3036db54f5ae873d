"""Tuning the Lagrange multipliers, to make the best ng-route nearly a true route.

A room that the best ng-routes skip gets a higher multiplier, and one that they repeat a lower. The
circuits of the routes that hold the bound down can be barred. Tuning needs no proof, since
ng-routes on safe levels give a true bound for any multipliers.
"""

from itertools import accumulate, pairwise
from operator import attrgetter, mul

from princess.core.limits import Budget
from princess.sophie.methods.bundle import Bundle, Plane
from princess.sophie.methods.incumbent import Incumbent
from princess.sophie.methods.levels import Levels, lifelike_levels, lost_by_rounding, safe_levels
from princess.sophie.methods.relaxation import Estimate, Relaxation, certifier
from princess.sophie.methods.table import Table

# Small costs are scaled up to about this, so that whole-number multipliers are fine enough.
_RESOLUTION = 2**20
_FIRST_PACE = 1.5e-4
_SLOWING = 0.3
_LAST_STRETCH = 16


class LagrangeMultipliers:
    """The best multipliers so far, which are improved a little at a time."""

    def __init__(self, table: Table, incumbent: Incumbent, budget: Budget) -> None:
        self._table, self._incumbent, self._budget = table, incumbent, budget
        self._scale = max(1, _RESOLUTION // max(1, incumbent.cost))
        self._chance = [part * self._scale for part in table.chance]
        self._relaxation = Relaxation(table, self._scale, budget)
        self._multipliers = self._first_guess()
        self._climb: tuple[Levels, Bundle] | None = None
        # An unlikely room is cheap to repeat, so its multiplier has to move in smaller steps.
        floor = 1 + sum(self._chance) // (5 * len(self._chance))
        self._mobility = [floor + part for part in self._chance]

    def rehearse(self, fineness: int, passes: int) -> None:
        """Tune on coarse levels that are true to life, but prove nothing."""
        self._budget.stage = "raising the lower bound"
        levels = lifelike_levels(self._chance, fineness, self._arrivals(), self._budget)
        if self._climb is None or self._climb[0] != levels:
            pace = (
                self._climb[1].pace * _SLOWING if self._climb else _FIRST_PACE / len(self._chance)
            )
            unit = self._incumbent.cost * self._scale
            self._climb = levels, Bundle(self._multipliers, self._mobility, unit, pace)
        levels, bundle = self._climb
        for _ in range(passes):
            trial = bundle.next_point() if bundle.planes else bundle.centre
            estimate = self._relaxation.solve(levels, trial)
            bundle.learn(trial, [self._plane(*route, trial) for route in estimate.routes])
            if bundle.centre is trial:
                self._multipliers = _balanced(estimate)
            del estimate
            bundle.keep()
            if (bundle.highest or 0) >= self._incumbent.cost * self._scale:
                return

    def bar_circuits(self) -> None:
        """Bar the circuits that hold the bound down. Finer levels would go round them more."""
        assert self._climb is not None
        bundle = self._climb[1]
        for plane in sorted(bundle.planes, key=attrgetter("share"), reverse=True):
            self._relaxation.bar_circuits(plane.route)
        self._climb = (
            self._climb[0],
            Bundle(bundle.centre, self._mobility, bundle.unit, bundle.pace),
        )

    def estimate(self, fineness: int) -> Estimate:
        """True bounds, on safe levels. Each prize gives up what rounding takes off its room."""
        levels, arrival = safe_levels(self._chance, fineness, self._budget), self._arrivals()
        lost = lost_by_rounding(self._chance, levels.steps)
        prizes = [
            prize - lost[at] * arrival[at] // levels.top
            for at, prize in enumerate(self._multipliers)
        ]
        estimate = self._relaxation.solve(levels, prizes)
        self._incumbent.offer_bound(
            estimate.bound, "subset search", certifier(self._table, estimate)
        )
        return estimate

    def _plane(self, value: int, route: list[int], multipliers: list[int]) -> Plane:
        slope = [0] + [1] * (len(self._chance) - 1)
        for room in route:
            slope[room] -= 1
        if not any(slope):
            self._incumbent.offer_order(self._table, [0, *route], "loose routes")
        return Plane(value - sum(map(mul, slope, multipliers)), slope, route)

    def _arrivals(self) -> dict[int, int]:
        order = self._incumbent.order(self._table)
        legs = (self._table.distance[a][b] for a, b in pairwise(order))
        return dict(zip(order, accumulate(legs, initial=0), strict=True))

    def _first_guess(self) -> list[int]:
        """Each room's own cost on the best route, and the least delay it causes those after it."""
        multipliers, unseen = [0] * len(self._chance), sum(self._chance)
        unseen += self._table.flat.home_chance * self._scale
        for room, arrival in self._arrivals().items():
            unseen -= self._chance[room]
            if room:
                self._budget.tick()
                away = self._table.distance[room]
                multipliers[room] = self._chance[room] * arrival + unseen * sorted(away)[1]
        return multipliers


def _balanced(estimate: Estimate) -> list[int]:
    """The multipliers with one sum added for each step, so that a route gains nothing by its level.

    On these levels that changes no bound, so tuning leaves the sum to chance. On others, routes
    would profit by favouring the rooms that were rounded one way.
    """
    lowest, top = estimate.lowest, estimate.levels.top
    below = max((level for level in lowest if level < top - top // _LAST_STRETCH), default=0)
    rise, steps = lowest[top] - lowest.get(below, 0), estimate.levels.steps
    pairs = zip(estimate.multipliers, steps, strict=True)
    return [prize + rise * step // (top - below) for prize, step in pairs]
