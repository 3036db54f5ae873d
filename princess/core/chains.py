"""Expected totals in a Markov chain, exactly: sparse Gaussian elimination in whole numbers.

Each strongly connected component is solved by itself, after those it leads to, and within one
the pivots follow Markowitz's rule. If what is left grows dense, lifting finishes it.
"""

from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd
from operator import mul
from typing import NamedTuple

import networkx as nx

from princess.core.lifting import lifted
from princess.core.limits import Budget
from princess.graphs.numbers import whole_numbers

# The most that a result's numbers may take: `Entry.fraction` reads 4,000 digits.
MOST_BITS = 13_000
_BYTES_A_TERM = 150
_BYTES_A_LIFTED_TERM = 40
# Lifting takes over once the cheapest pivot changes this many terms, and one for each state left.
_DENSE = 400


class Equation(NamedTuple):
    """unit × (this state's total) = cost + Σ weight × (an onward state's total).

    The weights add up to `unit` at most, and what is missing is the chance of stopping.
    """

    unit: int
    cost: int | Fraction
    onward: dict[int, int]


def writable(number: Fraction) -> bool:
    return max(number.numerator, number.denominator).bit_length() <= MOST_BITS


def expected_totals(equations: dict[int, Equation], budget: Budget) -> dict[int, Fraction]:
    """The expected total cost from each state. States from which it is infinite are left out.

    >>> expected_totals({0: Equation(2, 2, {0: 1}), 1: Equation(1, 1, {1: 1})}, Budget())
    {0: Fraction(2, 1)}
    """
    leads: nx.DiGraph[int] = nx.DiGraph()
    for state, equation in equations.items():
        budget.tick()
        leads.add_node(state)
        leads.add_edges_from((state, other) for other in equation.onward)
    totals: dict[int, Fraction] = {}
    # Tarjan's method finishes a component only after all that it leads to.
    for component in nx.strongly_connected_components(leads):
        own = {state: equations[state] for state in sorted(component)}
        exits = {other for one in own.values() for other in one.onward} - component
        if not all(other in totals for other in exits):
            continue
        if exits or any(sum(one.onward.values()) < one.unit for one in own.values()):
            _solve({state: _put_in(one, totals) for state, one in own.items()}, totals, budget)
        elif not any(one.cost for one in own.values()):
            totals |= dict.fromkeys(own, Fraction(0))
    return totals


def _put_in(equation: Equation, totals: dict[int, Fraction]) -> Equation:
    """The equation with the known totals moved into its cost."""
    known = [other for other in equation.onward if other in totals]
    unit, (cost, *amounts) = whole_numbers([equation.cost, *map(totals.__getitem__, known)])
    unknown = dict(equation.onward)
    cost += sum(map(mul, map(unknown.pop, known), amounts))
    return Equation(equation.unit, Fraction(cost, unit), unknown)


def _solve(rows: dict[int, Equation], totals: dict[int, Fraction], budget: Budget) -> None:
    users: dict[int, set[int]] = {state: set() for state in rows}
    for state, row in rows.items():
        for other in row.onward:
            users[other].add(state)

    def fill_in(state: int) -> int:
        return len(users[state]) * len(rows[state].onward)

    waiting = [(fill_in(state), state) for state in rows]
    heapify(waiting)
    eliminated: list[tuple[int, Equation]] = []
    held, may_lift = 0, True
    while waiting:
        expected, state = heappop(waiting)
        if fill_in(state) > expected:
            heappush(waiting, (fill_in(state), state))
            continue
        if may_lift and expected >= max(_DENSE, len(rows)):
            if budget.fits(held + _BYTES_A_LIFTED_TERM * len(rows) ** 2) and (
                found := _by_lifting(rows, budget)
            ):
                totals |= found
                break
            may_lift = False
        unit, cost, onward = rows.pop(state)
        pivot = Equation(unit - onward.pop(state, 0), cost, onward)
        eliminated.append((state, pivot))
        others = users.pop(state) - {state}
        size = len(onward) * (_BYTES_A_TERM + unit.bit_length() // 7)
        held += size
        budget.reserve(held + size * len(others))
        budget.tick()
        for user in others:
            budget.tick(len(onward))
            rows[user] = _substituted(rows[user], state, pivot)
        for other in onward:
            users[other].discard(state)
            users[other] |= others
    for state, pivot in reversed(eliminated):
        budget.tick()
        totals[state] = Fraction(_put_in(pivot, totals).cost) / pivot.unit


def _by_lifting(rows: dict[int, Equation], budget: Budget) -> dict[int, Fraction] | None:
    place = {state: at for at, state in enumerate(rows)}
    matrix = [
        {place[other]: -weight for other, weight in row.onward.items()}
        | {place[state]: row.unit - row.onward.get(state, 0)}
        for state, row in rows.items()
    ]
    unit, sides = whole_numbers([row.cost for row in rows.values()])
    if (found := lifted(matrix, sides, budget)) is None:
        return None
    totals = {}
    for state, amount in zip(rows, found[1], strict=True):
        budget.tick()
        totals[state] = Fraction(amount, found[0] * unit)
    return totals


def _substituted(row: Equation, state: int, pivot: Equation) -> Equation:
    times = row.onward.pop(state)
    onward = {other: weight * pivot.unit for other, weight in row.onward.items()}
    for other, weight in pivot.onward.items():
        onward[other] = onward.get(other, 0) + times * weight
    common = gcd(row.unit * pivot.unit, *onward.values())
    return Equation(
        row.unit * pivot.unit // common,
        Fraction(row.cost * pivot.unit + times * pivot.cost) / common,
        {other: weight // common for other, weight in onward.items()},
    )
