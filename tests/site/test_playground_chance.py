"""The sleepwalker and the drunkard in the playground, with a mouse and with a finger."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from princess import drunkard, named
from tests.site.chance import chase_by_hints, hunt, stat
from tests.site.playground import Playground, fragment


@pytest.fixture(scope="module")
def playground(shared_visit, phone):
    return Playground(shared_visit("playground/", phone=phone), phone)


def test_the_sleepwalker_is_solved_replayed_and_checked(playground):
    playground.open("sleepwalker", "path:5")
    playground.answers("44/15")
    expect(playground.verdict).to_contain_text("none is quicker")
    playground.press("Next")
    expect(playground.stage).to_contain_text("still free with chance 80%")
    playground.choose("Why?")
    expect(playground.stage.locator("[data-report]")).to_have_attribute("data-report", "checked")
    playground.open("sleepwalker", "path:8", tolerance="0.05")
    expect(playground.verdict).to_contain_text("within 0.05 of the best")


def test_the_sleepwalker_is_hunted_and_a_typed_plan_is_valued(playground):
    stage = playground.stage
    playground.open("sleepwalker", "path:4", looks=2, tab="play")
    playground.tap(stage.get_by_text("Show the chances"))
    expect(playground.room("1")).to_contain_text("25%")
    assert len(hunt(stage, cycle(["23"]))) <= 2
    expect(stat(stage, "Par")).to_have_text("1.50")
    playground.open("sleepwalker", "path:5", tab="play")
    playground.choose("Type a plan")
    for plan, words in [
        ("2 3 4 4 3 2 |", "3.55 nights on average, and for certain by night 6"),
        ("2 3", "She may never be found"),
        ("2 | 9", "there is no room 9"),
    ]:
        stage.get_by_label("Your plan").fill(plan)
        expect(stage).to_contain_text(words)


def test_a_matrix_of_chances_is_asked_about_and_then_played(playground):
    stage = playground.stage
    playground.follow(fragment("sleepwalker", "0.9 0.1\n0.1 0.9"))
    playground.tap(stage.locator(".playground-choices > button").filter(has_text="Chances"))
    playground.answers("14/9")
    playground.page.reload()
    playground.answers("14/9")
    playground.press("Next")
    expect(playground.room("2")).to_contain_text("45%")
    playground.choose("Why?")
    expect(stage.locator("[data-report]")).to_have_attribute("data-report", "checked")
    playground.open("drunkard", "2 -> 1\n3 -> 1\n2 -> 4\n3 -> 5", one_way="true")
    playground.answers(verdict="escapes")


def test_the_drunkard_is_mapped_and_chased_by_a_team(playground):
    playground.open("drunkard", "grid:4x4", cops=2)
    playground.answers("7/6")
    game = drunkard.Opponent(named("grid:4x4"), cops=2)
    for room in 1, 4, 13:
        time = round(float(game.value(game.cops_start(), room)), 1)
        expect(playground.room(str(room)).locator(".board-badge")).to_have_text(f"{time:g}")
    playground.choose("Play")
    turns = chase_by_hints(playground.stage)
    expect(stat(playground.stage, "Your mean")).to_have_text(f"{turns:.2f}")


def test_the_drunkard_escapes_in_a_part_with_no_cop(playground):
    playground.open("drunkard", "a b\nc d", tab="play")
    playground.answers(verdict="escapes")
    playground.press("Hint")
    expect(playground.stage).to_contain_text("he may be out of reach")


def test_a_hunt_has_hints_and_a_review_and_keeps_half_a_night(playground):
    stage = playground.stage
    # With this seed she starts in neither end room.
    playground.open("sleepwalker", "path:5", looks=2, seed=2, moves="1,5")
    expect(stage).to_contain_text("Not in rooms 1 and 5")
    playground.press("Hint")
    expect(stage).to_contain_text("The best plan found from here")
    playground.press("Which move cost the most?")
    expect(stage).to_contain_text("On night 1, looking in 1 and 5 cost about")
    playground.tap_rooms("3")
    playground.page.reload()
    expect(stage).to_contain_text("Looking in room 3. You have 1 look left.")


def test_a_chase_is_reviewed(playground):
    playground.open("drunkard", "path:5", tab="play")
    playground.tap_rooms("1")
    playground.press("Which move cost the most?")
    expect(playground.stage).to_contain_text("Starting in 1 cost")


@pytest.mark.parametrize("puzzle", ["sleepwalker", "drunkard"])
def test_a_link_carries_a_game_of_chance_to_another_device(playground, visit, puzzle):
    playground.open(puzzle, "path:5", tab="play")
    game = playground.stage.locator(".game")
    for _ in range(20):
        if game.get_attribute("data-outcome") != "caught":
            playground.tap_rooms("1")
    playground.page.wait_for_url(re.compile("seed="))
    status = game.locator("> .status")
    other = visit(f"playground/#{playground.page.url.partition('#')[2]}")
    expect(other.locator(".playground-stage .game > .status")).to_have_text(status.inner_text())


@pytest.mark.parametrize(
    ("puzzle", "moves", "words"),
    [("sleepwalker", "1;99;1", "Night 2."), ("drunkard", "1;6;6", "Turn 1.")],
)
def test_a_links_illegal_moves_are_dropped(playground, puzzle, moves, words):
    playground.open(puzzle, "path:7", seed=2, moves=moves)
    expect(playground.stage).to_contain_text(words)


def test_commas_that_could_mean_two_things_are_asked_about(playground):
    playground.open("sleepwalker", "path:4", looks=2, strategy="2, 3")
    playground.press("2+3 (1 night)")
    expect(playground.stage).to_contain_text("Read as: Repeat for ever: 2+3")


def test_a_rehearsed_hunt_is_put_by_while_the_projector_is_open(playground):
    playground.open("sleepwalker", "path:5", seed=2, moves="3")
    expect(playground.stage).to_contain_text("Found on night 1!")
    playground.press("Projector")
    expect(playground.stage).to_contain_text("She is asleep somewhere.")
    playground.page.keyboard.press("Escape")
    expect(playground.stage).to_contain_text("Found on night 1!")


def test_a_chance_is_edited_as_a_percentage(playground):
    text = "a -> a: 0.5\na -> b: 0.5\nb -> a: 1"
    playground.open("sleepwalker", text, chances="true", tab="draw")
    playground.press("Edit")
    playground.tap_rooms("a")
    playground.stage.get_by_label("Chance to stay").fill("25%")
    playground.stage.get_by_label("Chance to b").fill("75 %")
    playground.press("Save")
    expect(playground.text).to_have_value(re.compile(r"a -> a: 0\.25\na -> b: 0\.75"))
