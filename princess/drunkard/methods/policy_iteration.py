"""Howard's policy iteration in exact numbers: value a policy, then improve it where it can be."""

from fractions import Fraction
from math import lcm
from operator import mul

from princess.core.chains import Equation, expected_totals
from princess.core.limits import Budget
from princess.drunkard.methods.table import Policy, Table
from princess.graphs.numbers import whole_numbers


def evaluate(table: Table, policy: Policy, sure: Policy, budget: Budget) -> None:
    """Fill the table with this policy's times. Where it may never catch him, it turns to `sure`."""
    walk, size = table.rules.walk, len(table.rules.moves)
    # Positions with one move have one time, so the unknowns are the moves that the policy makes.
    moves: list[dict[int, int]] = []
    for cops, lost, row in zip(table.teams, table.lost, policy, strict=True):
        budget.tick(size)
        free = set(range(size)).difference(cops, lost)
        moves.append({prey: row[prey] * size + prey for prey in free})
    equations = {}
    for move in sorted({move for row in moves for move in row.values()}):
        budget.tick()
        team, prey = divmod(move, size)
        cops, unit = table.teams[team], walk.totals[prey]
        steps = () if prey in cops else zip(walk.moves[prey], walk.odds[prey], strict=True)
        onward = {moves[team][room]: odds for room, odds in steps if room not in cops}
        equations[move] = Equation(unit, unit, onward)
    totals = expected_totals(equations, budget)
    if len(totals) < len(equations):
        assert policy != sure
        for team, made in enumerate(moves):
            for prey in (prey for prey, move in made.items() if move not in totals):
                policy[team][prey] = sure[team][prey]
        evaluate(table, policy, sure, budget)
        return
    _fill(table, moves, totals, budget)


def _fill(
    table: Table, moves: list[dict[int, int]], totals: dict[int, Fraction], budget: Budget
) -> None:
    walk, rooms = table.rules.walk, range(len(table.rules.moves))
    unit, numerators = whole_numbers(list(totals.values()))
    whole = dict(zip(totals, numerators, strict=True))
    shares = lcm(*walk.totals)
    scales = [shares // total for total in walk.totals]
    budget.reserve(table.held + len(moves) * len(rooms) * (unit * shares).bit_length() // 3)
    table.times, table.waits, table.sums, table.unit = [], [], [], unit * shares
    for team, (cops, row) in enumerate(zip(table.teams, moves, strict=True)):
        budget.tick(len(rooms))
        amounts = [whole[row[prey]] if prey in row else 0 for prey in rooms]
        times = [totals[row[prey]] if prey in row else None for prey in rooms]
        waits: list[int | None] = list(map(mul, walk.ahead(amounts), scales))
        for room in table.risky[team]:
            waits[room] = None
        for room in cops:
            times[room], waits[room] = Fraction(0), 0
        table.times.append(times)
        table.waits.append(waits)
        table.sums.append(sum(amounts) * shares)


def improve(table: Table, policy: Policy, budget: Budget) -> bool:
    """Change each move that another beats. If none does, the table is least (tag R0DT)."""
    never = max(max(filter(None, row), default=0) for row in table.waits) + 1
    waits = [[never if wait is None else wait for wait in row] for row in table.waits]
    changed = False
    for choices, times, row in zip(table.choices, table.times, policy, strict=True):
        budget.tick(len(row) * len(choices))
        for prey, options in enumerate(zip(*map(waits.__getitem__, choices), strict=True)):
            if times[prey] and (least := min(options)) < waits[row[prey]][prey]:
                row[prey], changed = choices[options.index(least)], True
    return changed
