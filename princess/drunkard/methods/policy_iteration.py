"""Howard's policy iteration in exact numbers: value a policy, then improve it where it can be."""

from fractions import Fraction
from functools import cache

from princess.core.chains import Equation, expected_totals
from princess.core.limits import Budget
from princess.drunkard.methods.table import TURN, Policy, Table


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
    rough = {move: time.numerator * TURN // time.denominator for move, time in totals.items()}
    table.times, table.rough = [], []
    for cops, made in zip(table.teams, moves, strict=True):
        budget.tick(size)
        times = [totals[made[prey]] if prey in made else None for prey in range(size)]
        for room in cops:
            times[room] = Fraction(0)
        table.times.append(times)
        table.rough.append([rough[made[prey]] if prey in made else 0 for prey in range(size)])


def improve(table: Table, policy: Policy, budget: Budget) -> bool:
    """Change each move that another beats. If none does, the table is least (tag R0DT).

    Two roundings take less than 2 off a rough wait, so few moves need comparing exactly.
    """
    waits = []
    for team, rough in enumerate(table.rough):
        budget.tick(len(rough))
        waits.append(table.rough_waits(team, rough))
    changed, wait = False, cache(table.wait)
    for choices, times, row in zip(table.choices, table.times, policy, strict=True):
        budget.tick(len(row) * len(choices))
        for prey, options in enumerate(zip(*map(waits.__getitem__, choices), strict=True)):
            if not times[prey] or times[prey] == 1:
                continue
            close = min(options) + 2
            for moved, option in zip(choices, options, strict=True):
                if option < close and moved != row[prey]:
                    budget.tick(0)
                    if (wait(moved, prey) or 0) < (wait(row[prey], prey) or 0):
                        row[prey], changed = moved, True
    return changed
