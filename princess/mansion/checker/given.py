"""Checking a chase from given rooms, which a table, a strategy or a race can settle."""

from collections.abc import Iterator
from dataclasses import replace

from princess.core.claims import Claim, LeftOut, claim, holds, undecided
from princess.core.document import Entry, FalseClaim
from princess.graphs.index import Indexed
from princess.mansion.checker.lemmas import check_strategy
from princess.mansion.checker.races import check_race, least_time, refuges
from princess.mansion.checker.shown import NO_EVIDENCE, SILENT, Shown
from princess.mansion.checker.tables import check_ranks, check_safe
from princess.mansion.rules import Rules, Start
from princess.wording import counted


def read_start(document: Entry, plan: Indexed) -> Start | None:
    team = document.get("given_cop_rooms", None).unless_null(lambda rooms: rooms.rooms(plan))
    prey = document.get("prey_room", None).unless_null(lambda room: room.room(plan))
    prey_first = document.get("prey_first", False).flag()
    if (prey_first and prey is None) or (prey is not None and team is None):
        raise FalseClaim("the result gives only part of its start")
    if team is None:
        return None
    if len(team) != document["cops"].whole(1):
        raise FalseClaim("given_cop_rooms does not give one room for each cop")
    return Start(tuple(team), prey, prey_first)


def check_given(document: Entry, plan: Indexed, rules: Rules, start: Start) -> Iterator[Claim]:
    """The claims of a result that has this start."""
    team, rooms, evidence = list(start.team), start.prey_rooms(plan, rules), document["evidence"]
    time, bound = (
        document[key].unless_null(Entry.whole) for key in ("capture_time", "lower_bound")
    )
    unasked = [document[key].value for key in ("too_few", "capture_time_any_start")]
    if unasked != [None, None] or (time is not None and document["any_start_known"].flag()):
        raise FalseClaim("a chase from given rooms says nothing of other teams or starts")
    cops = f"{counted(len(team), 'cop')} in the given rooms{rules.in_words(plan.directed)}"
    shown = Shown(how="", cops=len(team), time=None)

    def kind(*kinds: str) -> str:
        if evidence.is_null:
            raise LeftOut(NO_EVIDENCE)
        if evidence["kind"].text() not in kinds:
            raise FalseClaim("evidence of this kind does not show that from given rooms")
        return evidence["kind"].text()

    def capture() -> str:
        nonlocal shown
        if document["cop_rooms"].rooms(plan) != team:
            raise FalseClaim("cop_rooms are not the rooms that were given")
        if (found := kind("ranks", "strategy", "race")) == "race":
            shown = check_race(evidence, plan, rules, team, rooms)
        elif found == "strategy":
            shown = check_strategy(evidence, plan, rules, team, rooms)
        else:
            shown = check_ranks(evidence, plan, rules, team, rooms)
            shown = replace(shown, least=shown.time if shown.cops == len(team) else None)
        return shown.how

    def escape() -> str:
        kind("safe")
        return check_safe(evidence, plan, rules, len(team), start)

    def at_most(turns: int) -> str:
        if shown.time is None:
            raise LeftOut(SILENT)
        return holds(shown.time <= turns, f"the evidence takes {shown.time}")

    def at_least(turns: int) -> str:
        if shown.least is not None:
            return holds(turns <= shown.least, f"it takes {shown.least}")
        if turns <= least_time(
            refuges(plan, team, rooms) if not rules.must_move else {}, team, rooms
        ):
            return "the prey can wait in a room that no cop gets to sooner"
        raise LeftOut(SILENT)

    if time is not None:
        yield (verdict := claim("verdict", f"the prey is caught by {cops}", capture))
        if verdict.status == "false":
            return
        yield claim("capture_time", f"it takes at most {counted(time, 'turn')}", at_most, time)
        if document["optimal"].value:
            yield claim(
                "optimal", f"no play takes less than {counted(time, 'turn')}", at_least, time
            )
    elif document["verdict"].text() == "escapes":
        yield claim("verdict", f"the prey escapes from {cops}", escape)
    else:
        yield undecided(f"nothing is decided for {cops}")
    if bound is not None:
        statement = f"a capture takes at least {counted(bound, 'turn')}"
        yield claim("lower_bound", statement, at_least, bound)
