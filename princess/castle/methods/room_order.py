"""The lexicographically first shortest strategy, chosen greedily with the search as an oracle.

Every night takes all its looks, and nights are compared as lists of rooms in room order. A look is
*good* if the rest can still be done in the nights left. A good look contains a good union of guards
(tag 10GU), and adding rooms to a good look keeps it good (tag 10DO). So the first good look is a
good union, filled up with the earliest other rooms.
"""

import sys
from dataclasses import replace
from itertools import islice

from princess.castle.methods.dominance import DominanceIndex
from princess.castle.methods.estimate import Estimate
from princess.castle.methods.incumbent import Incumbent
from princess.castle.methods.pacing import paced
from princess.castle.methods.schedule import Planner
from princess.castle.methods.tables import Tables
from princess.castle.rules import Look, Rules, Strategy
from princess.graphs.bits import bits, members

_FRONTIERS = 1024
_LEDGER_STEPS_PER_NIGHT = 2400
_LEDGER_OPTIONS = 384


def first_in_room_order(rules: Rules, shortest: Strategy, tables: Tables) -> Strategy:
    """The first strategy that is as short as this shortest one."""
    for ledger in tables.ledgers(rules.looks):
        ledger.extend(_LEDGER_STEPS_PER_NIGHT * len(shortest), _LEDGER_OPTIONS, tables.budget)
    chosen: Strategy = []
    state, rest = bits(rules.start), shortest
    while rest:
        look, *rest = _first_look(rules, state, rest, tables)
        chosen.append(look)
        state = bits(near for room in members(state & ~bits(look)) for near in rules.moves[room])
    return chosen


def _first_look(rules: Rules, state: int, known: Strategy, tables: Tables) -> Strategy:
    """A strategy from this state, as short as the `known` one, whose first look comes first."""
    budget, to_beat = tables.budget, _filled(known[0], rules)
    game, ledgers = tables.counting_game(rules.looks, _FRONTIERS), tables.ledgers(rules.looks)
    estimate = Estimate(game, ledgers, rules.looks)
    options, _ = tables.board.options(state, rules.looks, sys.maxsize, budget)
    earlier = []
    for guards, after in paced(options.items(), budget):
        in_time = estimate.rank(state ^ guards, after, len(known) - 1)
        if in_time and (look := _filled(tuple(members(guards)), rules)) < to_beat:
            earlier.append((look, after))
    too_slow = DominanceIndex((1 << len(rules.moves)) - 1)
    for look, after in sorted(earlier):
        budget.tick()
        if not after:
            return [look]
        if too_slow.keep_if_new(after):
            onward = replace(rules, first_night=tuple(members(after)))
            # A stand-in one night too long: the search either beats it, or proves that it cannot.
            stand_in: Strategy = [()] * len(known)
            trial = Incumbent(onward, strategy=stand_in, lower_bound=len(known) - 1)
            width = 1
            while not trial.settled:
                width = Planner(trial, tables).widen(game, width)
            if trial.strategy is not stand_in:
                return [look, *(trial.strategy or ())]
    return [to_beat, *known[1:]]


def _filled(look: Look, rules: Rules) -> Look:
    """The look, with any that it leaves unused spent on the earliest other rooms."""
    others = (room for room in range(len(rules.moves)) if room not in look)
    return tuple(sorted((*look, *islice(others, min(rules.looks, len(rules.moves)) - len(look)))))
