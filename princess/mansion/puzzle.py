"""The mansion's row in the table of puzzles."""

from princess.core.options import CERTIFY, Option
from princess.core.puzzle import Puzzle
from princess.mansion import play
from princess.mansion.checker import check_claims
from princess.mansion.marks import marks
from princess.mansion.opponent import Opponent
from princess.mansion.result import MansionResult
from princess.mansion.rows import survey_row
from princess.mansion.sheet import SHEET
from princess.mansion.solver import fewest_cops, solve
from princess.mansion.start import spelt_out

MANSION = Puzzle(
    name="mansion",
    summary="Chase a ghost in plain sight (Cops and Robbers).",
    options=(
        Option("cops", "count", 1, "Cops", "how many cops chase", fewest=True),
        Option(
            "lazy",
            "flag",
            False,
            "Only one cop moves in a turn",
            "at most one cop moves in a turn",
            phrase="only one cop moves in a turn",
            advanced=True,
        ),
        Option(
            "must_move",
            "flag",
            False,
            "The prey must move",
            "the prey must pass through a door, if he has one",
            phrase="the prey must move",
            advanced=True,
        ),
        Option(
            "cop_rooms",
            "rooms",
            None,
            "The cops start in",
            "the cops start in these rooms: one for each cop, or one for all",
            phrase="cops starting in {}",
            advanced=True,
            recorded_as="given_cop_rooms",
        ),
        Option(
            "prey_room",
            "room",
            None,
            "The prey starts in",
            "the prey starts in this room; the cops' rooms must be given too",
            phrase="the prey starting in {}",
            advanced=True,
            blank="Any room",
            needs="cop_rooms",
        ),
        Option(
            "prey_first",
            "flag",
            False,
            "The prey moves first",
            "from the given rooms, the prey moves before the cops",
            phrase="the prey moves first",
            advanced=True,
            needs="prey_room",
        ),
        CERTIFY,
    ),
    solve=solve,
    fewest=fewest_cops,
    result=MansionResult,
    check_claims=check_claims,
    marks=marks,
    opponent=Opponent,
    hint=play.hint,
    review=play.review,
    sheet=SHEET,
    replay=play.replay,
    survey_row=survey_row,
    spelt_out=spelt_out,
)
