"""Chances rounded to a few whole steps, so that "the chance still unseen" takes few values.

A set's *level* is the sum of its rooms' steps. Any rounding is safe if a leg taken at some level
is charged only the least chance that any set of that level has. Finer rounding loses less.
"""

from dataclasses import dataclass, field
from math import gcd

from princess.core.limits import Budget


@dataclass(frozen=True)
class Levels:
    """Each room's steps (0 for the start), and the chance charged at each level, lowest first.

    For tuning, a room first on a route of some level also pays for the chance that rounding `lost`,
    until the time on that level's `clock`. `lost` is times `top`, which keeps it whole.
    """

    steps: list[int]
    charge: dict[int, int]
    lost: list[int] = field(default_factory=list, repr=False)
    clock: dict[int, int] = field(default_factory=dict, repr=False, compare=False)

    def toll(self, room: int, level: int) -> int:
        return self.lost[room] * self.clock[level] // len(self.clock) if self.clock else 0

    @property
    def top(self) -> int:
        return sum(self.steps)


def safe_levels(chance: list[int], fineness: int, budget: Budget) -> Levels:
    """Charge each level the least chance of any set of rooms that has it.

    >>> safe_levels([0, 11, 20, 300], 2, Budget())
    Levels(steps=[0, 1, 1, 5], charge={0: 0, 1: 11, 2: 31, 5: 300, 6: 311, 7: 331})
    """
    steps = _rounded(chance, fineness)
    least = {0: 0}
    for step, part in zip(steps[1:], chance[1:], strict=True):
        budget.tick()
        for level, total in list(least.items()):
            least[level + step] = min(total + part, least.get(level + step, total + part))
    return Levels(steps, dict(sorted(least.items())))


def lifelike_levels(
    chance: list[int], fineness: int, arrivals: dict[int, int], budget: Budget
) -> Levels:
    """Charge each level its share of the whole chance, and each room for what rounding lost.

    That is charged for the time at which a good route, with these `arrivals`, comes down to the
    level. So even coarse levels price routes nearly truly, though perhaps too high for a bound.
    """
    safe = safe_levels(chance, fineness, budget)
    total, top, steps = sum(chance), safe.top, safe.steps
    times = [time for room, time in reversed(arrivals.items()) for _ in range(steps[room])]
    charge = {level: total * level // top for level in safe.charge}
    return Levels(steps, charge, lost_by_rounding(chance, steps), dict(enumerate(times, 1)))


def lost_by_rounding(chance: list[int], steps: list[int]) -> list[int]:
    total, top = sum(chance), sum(steps)
    return [part * top - step * total for part, step in zip(chance, steps, strict=True)]


def _rounded(chance: list[int], fineness: int) -> list[int]:
    """Steps in proportion to chance, about `fineness` to a room, or fewer if those are exact."""
    total, wanted = sum(chance), fineness * (len(chance) - 1)
    steps = chance
    if total > wanted * gcd(*chance):
        steps = [0, *(max(1, (2 * part * wanted + total) // (2 * total)) for part in chance[1:])]
    common = gcd(*steps)
    return [step // common for step in steps]
