"""A mansion's answer, drawn on its rooms."""

from collections import Counter

from princess.core.marks import Marks, haven, unproved
from princess.mansion.evidence import Core, Girth
from princess.mansion.result import MansionResult
from princess.wording import counted


def marks(result: MansionResult) -> Marks:
    cops = counted(result.cops, "cop")
    if result.verdict == "escapes" and not result.given_cop_rooms:
        return _escape(result, f"He escapes {cops}")
    rooms = result.cop_rooms or result.given_cop_rooms or ()
    turns = "" if result.capture_time is None else f" in {counted(result.capture_time, 'turn')}"
    above = {room: counted(count, "cop") for room, count in Counter(rooms).items()}
    key = ("Lit: where to start.",) if rooms and not result.given_cop_rooms else ()
    headline = f"Caught by {cops}{turns}{turns and unproved(result)}."
    if result.verdict == "escapes":
        headline = f"He escapes {cops} from this start."
    if (prey := result.prey_room) is not None:
        above[prey] = f"{above[prey]}, prey" if prey in above else "prey"
    return Marks((headline, *key), frozenset(rooms), above=above)


def _escape(result: MansionResult, escapes: str) -> Marks:
    match result.evidence:
        case Core(core=core):
            return Marks((f"{escapes}: the lit core has no corner.",), frozenset(core))
        case Girth(rooms=rooms):
            return haven(f"{escapes} by keeping to the lit rooms.", result.graph, rooms)
    return Marks((f"{escapes}.",))
