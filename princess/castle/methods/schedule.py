"""Which method runs when, for one number of looks.

First what needs no search: lemmas and sweeps. Then the verdict, by any strategy at all. Then
rounds of growing effort that shorten the strategy and raise the lower bound until they meet.
Effort is counted in steps, so every machine does the same work in the same order.
"""

from collections.abc import Generator, Iterator

from princess.castle.evidence import Cycle, Family, Threesy
from princess.castle.methods.counting import CountingGame
from princess.castle.methods.descent import descend
from princess.castle.methods.estimate import Estimate
from princess.castle.methods.forest import solve_forest
from princess.castle.methods.incumbent import Incumbent
from princess.castle.methods.isoperimetry import find_expansion
from princess.castle.methods.lemmas import find_core
from princess.castle.methods.pacing import paced
from princess.castle.methods.proofs import ByCounting, ByForest, ByLayers, ByRoutes
from princess.castle.methods.shortest import OPTIONS_PER_WIDTH, shorten
from princess.castle.methods.sweep import best_sweep, for_every_side
from princess.castle.methods.tables import Tables
from princess.castle.methods.verdict import smallest_first, trimmed
from princess.castle.rules import Strategy
from princess.graphs.bits import bits, members

STEPS_BEFORE_COUNTING = 20_000
WIDTH_FOR_SYMMETRY = 30
_MOST_PAIRS_PER_NIGHT = 150
_WIDTH_FOR_PRICES = 30
_STEPS_PER_WING = 3000
_GROWTH = 6  # Each round has this many times the effort of the last.
_FOREST_BYTES_PER_ROOM = 400


def affordable_pairs(width: int, nights: int) -> int:
    """The size of a counting game that costs less than a round of search. Short hunts are cheap."""
    return width * nights * min(nights**2 // 10, _MOST_PAIRS_PER_NIGHT) if width > 1 else 0


class Planner:
    """Adds to `incumbent` until it is settled or a limit is reached."""

    def __init__(self, incumbent: Incumbent, tables: Tables) -> None:
        self.incumbent, self._tables = incumbent, tables
        self._rules, self._budget = incumbent.rules, tables.budget

    def solve(self) -> None:
        self.try_lemmas()
        self.try_sweeps()
        for _ in self.deciding():
            pass
        self.shorten()

    def try_lemmas(self) -> None:
        incumbent, rules = self.incumbent, self._rules
        self._budget.stage = "trying the lemmas"
        if len(rules.start) <= rules.looks and not rules.starts_anywhere:
            incumbent.offer([tuple(rules.start)], "look everywhere")
        elif rules.looks == 1 and rules.starts_anywhere and not rules.plan.one_way:
            self._try_forest()
        if not incumbent.settled and (core := find_core(rules, self._budget)):
            incumbent.prove_escape(core, "core")

    def _try_forest(self) -> None:
        found = self._spine_walk()
        if not isinstance(found, list):
            self.incumbent.prove_escape(found, "forest")
            return
        # Being allowed to stay can only help her, so the bound holds either way (tag 10ST).
        self.incumbent.lower_bound, self.incumbent.proof = len(found), ByForest(found)
        if self._rules.must_move:
            self.incumbent.by_spine_walk = True
            self.incumbent.offer(found, "forest")

    def _spine_walk(self) -> Strategy | Cycle | Threesy:
        doors = self._rules.plan.neighbours
        self._budget.reserve(_FOREST_BYTES_PER_ROOM * len(doors))
        if self._rules.has_loops:
            doors = tuple(tuple(b for b in near if b != a) for a, near in enumerate(doors))
        return solve_forest(doors, self._budget)

    def try_sweeps(self) -> None:
        if self.incumbent.settled:
            return
        self._budget.stage = "sweeping"
        walkable = self._rules.must_move and not self._rules.plan.one_way
        if walkable and isinstance(walk := self._spine_walk(), list):
            self._offer(walk, "forest")
        if strategy := self.sweep():
            self._offer(strategy, "sweep")

    def sweep(self) -> Strategy | None:
        """Each wing in turn, if none of them stalls."""
        strategy: Strategy = []
        for wing, sweeps in zip(self._tables.wings, self._tables.sweeps, strict=True):
            if (part := best_sweep(wing, sweeps, self._rules.looks, self._budget)) is None:
                return None
            strategy += part
        return strategy

    def _offer(self, strategy: Strategy, method: str) -> None:
        self.incumbent.offer(trimmed(strategy, self._rules, self._budget), method)

    def bound_by_routes(self) -> None:
        second = self._tables.routes(self._rules)
        routes = sum(map(second.__contains__, self._rules.start))
        self.incumbent.prove_at_least(-(-routes // self._rules.looks), ByRoutes(second))

    def deciding(self) -> Iterator[None]:
        """Find the verdict, yielding often so that another search can take a turn."""
        if self.incumbent.verdict != "undecided":
            return
        self.bound_by_routes()
        spent, count_at = 0, STEPS_BEFORE_COUNTING
        search = self._searching()
        while self.incumbent.verdict == "undecided":
            self._budget.stage = f"deciding whether {self._rules.looks} looks a night can win"
            before = self._budget.steps
            if spent >= count_at:
                self._try_counting(frontiers=count_at // 20 + 64)
                count_at = _GROWTH * count_at + 1
            else:
                next(search, None)
            spent += self._budget.steps - before
            yield

    def _try_counting(self, frontiers: int) -> None:
        if profile := self._tables.profile(frontiers):
            start = bits(self._rules.start)
            if found := find_expansion(profile, start, self._rules.looks):
                self.incumbent.prove_escape(found, "counting")

    def _searching(self) -> Iterator[None]:
        if not self._rules.starts_anywhere:
            everywhere = (1 << len(self._rules.moves)) - 1
            if hunt := (yield from self._hunt(bits(self._rules.start), [everywhere])):
                self._offer(hunt, "smallest first")
            return
        strategy: Strategy = []
        for wing, sweeps in zip(self._tables.wings, self._tables.sweeps, strict=True):
            part = best_sweep(wing, sweeps, self._rules.looks, self._budget)
            if part is None:
                sides = list(map(bits, wing.sides))
                if (hunt := (yield from self._hunt(sides[0], sides))) is None:
                    return
                part = for_every_side(wing, hunt)
            strategy += part
        self._offer(strategy, "smallest first")

    def _hunt(self, start: int, sides: list[int]) -> Generator[None, None, Strategy | None]:
        board, looks = self._tables.board, self._rules.looks
        strategy, family = yield from smallest_first(board, start, sides, looks, self._budget)
        if strategy is None:
            evidence = None
            if sum(map(int.bit_count, family)) <= self._budget.most_items:
                states = (tuple(members(state)) for state in paced(family, self._budget))
                evidence = Family(states=tuple(states))
            self.incumbent.prove_escape(evidence, "smallest first")
        return strategy

    def shorten(self) -> None:
        """Improve a winning strategy until it is proved shortest."""
        self._budget.stage = "shortening the strategy"
        if not self.incumbent.settled:
            self.bound_by_routes()
        if not self.incumbent.settled and self._rules.starts_anywhere:
            self._bound_by_wings()
        width = 1
        while not self.incumbent.settled:
            width = self.widen(self._count(width), width)

    def _bound_by_wings(self) -> None:
        """The looks that separate wings cost add up, so many small wings need no joint search."""
        looks, everywhere = self._rules.looks, bits(self._rules.start)
        ledgers = self._tables.ledgers(looks) if len(self._tables.wings) > 1 else []
        for ledger in ledgers:
            ledger.extend(_STEPS_PER_WING, OPTIONS_PER_WIDTH, self._budget)
        nights = -(-int(sum(ledger.price(everywhere) for ledger in ledgers)) // looks)
        floors = [(ledger, int(ledger.floor)) for ledger in ledgers]
        self.incumbent.prove_at_least(nights, ByLayers([], None, floors, []))

    def _count(self, width: int) -> CountingGame | None:
        """Raise the bound by ever sharper counting games, as large as this round can afford."""
        incumbent, looks, frontiers = self.incumbent, self._rules.looks, 1024 * width
        pairs = affordable_pairs(width, len(incumbent.strategy or ()))
        game = sharper = self._tables.counting_game(looks, frontiers)
        while sharper:
            game = sharper
            nights = int(game.nights(bits(self._rules.start)))
            incumbent.prove_at_least(nights, ByCounting(game.profile))
            if game.profile.groups and not incumbent.settled:
                self._descend(game)
            if incumbent.settled:
                break
            sharper = self._tables.sharper_game(looks, frontiers, pairs)
        return game

    def _descend(self, game: CountingGame) -> None:
        start, looks, to_beat = (
            bits(self._rules.start),
            self._rules.looks,
            len(self.incumbent.strategy or ()),
        )
        if strategy := descend(game, self._tables.board, start, looks, to_beat, self._budget):
            self.incumbent.offer(strategy, "guided sweep")

    def widen(self, game: CountingGame | None, width: int) -> int:
        """One round of the bounded search. It returns the width for the next."""
        incumbent, tables, looks = self.incumbent, self._tables, self._rules.looks
        ledgers = tables.ledgers(looks) if width > 1 else []
        nights = len(incumbent.strategy or ())
        # Where counting has been tried and falls far short, a proof must rest on the prices.
        far_short = width >= _WIDTH_FOR_PRICES and 10 * incumbent.lower_bound < 9 * nights
        steps = width * nights * (2400 if far_short else 300)
        unfinished = [ledger for ledger in ledgers if not ledger.finished]
        for ledger in unfinished:
            if not incumbent.settled:
                ledger.extend(steps, OPTIONS_PER_WIDTH * width, self._budget)
        if unfinished and all(ledger.finished for ledger in unfinished):
            width = min(width, _GROWTH)  # With exact prices to guide it, a narrow beam does well.
        if not incumbent.settled:
            estimate = Estimate(game, ledgers, looks)
            symmetries = tables.symmetries if width >= WIDTH_FOR_SYMMETRY else []
            shorten(incumbent, tables.board, estimate, symmetries, width, self._budget)
        return width * _GROWTH
