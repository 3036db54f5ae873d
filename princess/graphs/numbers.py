"""Probabilities and times as exact fractions."""

from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from itertools import chain
from math import lcm
from numbers import Rational

from princess.errors import GraphError
from princess.graphs.index import Graph
from princess.unsettled import require_settled
from princess.wording import counted, decimal, listed, shortened

# Wide enough for any float, and narrow enough that no number takes long to build.
MOST_DIGITS = 400
# Keeps every expected time short enough for Python to write as text and read back.
_MOST_BITS = 6000
SUM_TOLERANCE = Fraction(1, 100_000)


def exact(value: object, what: str) -> Fraction:
    """A number that is finite and not negative. A float is the decimal it prints as.

    `what` opens the error message.

    >>> exact(0.1, "a time"), exact("1/4", "a time")
    (Fraction(1, 10), Fraction(1, 4))
    >>> exact(-3, "a time")
    Traceback (most recent call last):
    princess.errors.GraphError: a time cannot be negative, but it is -3
    """
    if isinstance(value, Rational) and not isinstance(value, bool):
        top, bottom = int(value.numerator), int(value.denominator)
        if max(abs(top), bottom).bit_length() > 8 * MOST_DIGITS:
            raise _too_long(what)
        number = Fraction(top, bottom)
    else:
        above, slash, below = str(value).strip().partition("/")
        number = _decimal(above.removesuffix("%"), value, what)
        if above.endswith("%"):
            number /= 100
        if slash:
            if (divisor := _decimal(below, value, what)) == 0:
                raise GraphError(f"{what} cannot divide by zero, but it is {shortened(value)}")
            number /= divisor
    if number.numerator < 0:
        raise GraphError(f"{what} cannot be negative, but it is {shortened(value)}")
    return number


def probabilities(graph: Graph) -> tuple[list[Fraction], Fraction, tuple[str, ...]]:
    """Each room's probability as given, or none at all; their total; and notes for the reader.

    A room may go without only if the others add up to a whole: 1, or 100 per cent.
    """
    require_settled(graph, "probability")
    given = {
        room: exact(data["probability"], f"the probability of room {shortened(room)}")
        for room, data in graph.nodes(data=True)
        if data.get("probability") is not None
    }
    if not given:
        return [], Fraction(1), ()
    unit, chances = whole_numbers(list(given.values()), "probabilities")
    total, notes = Fraction(sum(chances), unit), []
    if missing := [shortened(room) for room in graph if room not in given]:
        rooms = f"{counted(len(missing), 'room')} with none given: {listed(missing, most=5)}"
        if min(abs(total - 1), abs(total / 100 - 1)) > SUM_TOLERANCE:
            raise GraphError(
                f"the probabilities add up to {decimal(total)}, not to 1 or 100, and there "
                f"{'is' if len(missing) == 1 else 'are'} {rooms}; give every room one, even if 0"
            )
        notes.append(f"Probability 0 is used for {rooms}.")
    if not total:
        raise GraphError("every room has probability 0, and she must be somewhere")
    if abs(total - 1) > SUM_TOLERANCE:
        notes.append(f"The probabilities add up to {decimal(total)}; they are scaled to make 1.")
    none = Fraction(0)
    return [given.get(room, none) for room in graph], total, tuple(notes)


def whole_numbers(numbers: Sequence[int | Fraction], what: str = "") -> tuple[int, list[int]]:
    """A common denominator, and the numbers as multiples of its reciprocal.

    A user's numbers are named by `what`, and are refused if these would be too long.
    """
    unit = 1
    for denominator in (denominators := {number.denominator for number in numbers}):
        unit = lcm(unit, denominator)
        if what:
            _refuse_too_long(unit, what)
    scale = {below: unit // below for below in denominators}
    whole = [
        above if below == unit else above * scale[below]
        for above, below in (number.as_integer_ratio() for number in numbers)
    ]
    if what:
        _refuse_too_long(max(whole, default=0), what)
    return unit, whole


def _refuse_too_long(number: int, what: str) -> None:
    if number.bit_length() > _MOST_BITS:
        raise GraphError(f"the {what} have no common denominator of a usable size: round them")


def unused(graph: Graph, *, probabilities: bool = True, times: bool = True) -> tuple[str, ...]:
    """A note if the graph has times, or probabilities, for a puzzle that makes no use of them."""
    doors = chain.from_iterable(near.values() for _, near in graph.adjacency())
    if graph.is_multigraph():
        doors = chain.from_iterable(several.values() for several in doors)
    ignored = []
    if times and any(door.get("weight") not in (None, 1) for door in filter(None, doors)):
        ignored.append("the doors' times")
    rooms = (room for _, room in graph.nodes(data=True) if room)
    if probabilities and any(room.get("probability") is not None for room in rooms):
        ignored.append("the rooms' probabilities")
    return (f"This puzzle makes no use of {' or '.join(ignored)}.",) if ignored else ()


def _decimal(text: str, value: object, what: str) -> Fraction:
    try:
        number = Decimal(text)
    except InvalidOperation:
        raise GraphError(f"{what} must be a number, not {shortened(repr(value))}") from None
    if not number.is_finite():
        raise GraphError(f"{what} must be finite, not {shortened(value)}")
    if len(text) > 2 * MOST_DIGITS or abs(number.adjusted()) > MOST_DIGITS:
        raise _too_long(what)
    return Fraction(number)


def _too_long(what: str) -> GraphError:
    return GraphError(f"{what} is too large, too small or too long: round it to fewer digits")
