"""The lower bounds that guide the bounded search, put together (tags 10CG and 10LE)."""

from dataclasses import dataclass
from typing import TypeAlias

from princess.castle.methods.counting import CountingGame
from princess.castle.methods.ledger import Ledger

# The nights still needed at least, then anything that helps to tell promising states from others.
Rank: TypeAlias = tuple[float, ...]


@dataclass(frozen=True)
class Estimate:
    game: CountingGame | None
    ledgers: list[Ledger]
    looks: int

    def rank(self, missed: int, after: int, nights: int) -> Rank | None:
        """From the rooms missed tonight and tomorrow's state. None if these nights are too few."""
        price: float = 0
        for ledger in self.ledgers:
            price += ledger.price(missed)
        if price > nights * self.looks:
            return None
        by_count = self.game.nights(after) if self.game else after != 0
        if by_count > nights:
            return None
        return max(by_count, -(-price // self.looks)), price, after.bit_count()
