"""Children and guests, and what they have under way."""

from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from game.journey.goals import CHILD
from game.journey.route_files import builtin_route
from game.journey.visit import StopVisit, advise
from game.learning import Choices
from game.play.blitz import BlitzRound
from game.play.cup import Cup
from game.play.seats import Seat
from game.rules.arena import EndTurn
from game.rules.blitz import Swap
from game.storage.last_played import Activity, Played
from tests.support.storage import answers, autosave, begin_game, child_with, contents, play_on, seat_of

ROUTE = builtin_route()
PUZZLES = ROUTE.find("meadow-plus")
MATCH = next(stop for stop in ROUTE.stops if not stop.puzzles)


@pytest.fixture(params=["child", "guest"])
def seat(request, store):
    return seat_of(child_with(store)) if request.param == "child" else Seat("fox")


def solve_one(visit):
    while not visit.try_is_over:
        visit.game.match.play(CHILD, advise(visit.puzzle, visit.game.match.state).action)
    visit.end_try()


def train(player, *known):
    practice = player.rounds.training(Random(1))
    for flag in known:
        practice.finish_task(flag)
        player.rounds.save_training(practice)
    return practice


def test_a_guest_learns_as_a_child_does_until_the_game_ends(seat, store, restart):
    store.player(seat).record(*answers(1))
    player = store.player(seat)
    assert (list(player.attempts()), player.choices) == (answers(1), Choices())
    assert player.progress.standing(answers(1)[0].question).hits == 1
    assert not list(store.player(Seat("frog")).attempts())
    assert list(restart(store).player(seat).attempts()) == (answers(1) if seat.profile else [])


def test_a_journey_match_goes_on_where_it_was_left(seat, store, restart):
    visit = store.player(seat).rounds.visit(MATCH, 5)
    play_on(visit.game, 14)
    visit.game.take_hint(CHILD)
    solve_one(store.player(seat).rounds.visit(PUZZLES, 6))
    again = restart(store).player(seat).rounds.visit(MATCH, 99)
    assert len(visit.game.record().steps) >= 20
    assert play_on(again.game, 3).record() == play_on(visit.game, 3).record()


def test_puzzles_go_on_with_their_count_and_their_merits(seat, store, restart):
    visit = store.player(seat).rounds.visit(PUZZLES, 0)
    visit.game.match.play(CHILD, EndTurn())
    visit.end_try()
    solve_one(visit)
    store = restart(store)
    assert store.to_continue() == Played(Activity.JOURNEY, seat, PUZZLES.id)
    rounds = store.player(seat).rounds
    visit = rounds.visit(PUZZLES, 7)
    assert visit.solved == 1
    while not visit.is_complete:
        solve_one(visit)
    rounds.book_visit(visit)
    store = restart(store)
    assert store.player(seat).journey.content.stars_at(PUZZLES) == 2
    assert (store.player(seat).rounds.content.stops, store.to_continue()) == ({}, None)


def test_a_won_stop_stays_won_while_its_stars_cannot_be_saved(seat, store, restart):
    visit = store.player(seat).rounds.visit(PUZZLES, 0)
    while not visit.is_complete:
        solve_one(visit)
    store.folder.files.fail_on("profile.json", "journey.json")
    store.player(seat).rounds.book_visit(visit)
    again = restart(store).player(seat).rounds.visit(PUZZLES, 0)
    assert again.end_try() and again.is_complete


def test_a_stop_that_has_changed_since_begins_its_puzzle_again():
    record = replace(StopVisit(PUZZLES, Seat("fox"), 0).record(), solved=99, steps=("no such move",))
    visit = StopVisit(PUZZLES, Seat("fox"), 0, record)
    assert (visit.solved, visit.game.match.state) == (len(PUZZLES.puzzles) - 1, PUZZLES.puzzles[-1].start)


def test_blitz_goes_on_with_its_tiles_day_and_clock(seat, store, restart):
    played = store.player(seat).rounds.start_blitz(BlitzRound.daily("20", date(2026, 3, 2)))
    played.run(3)
    played.play(Swap())
    played.run(4.5)
    played.pause()
    store = restart(store)
    assert store.to_continue() == Played(Activity.BLITZ, seat)
    rounds = store.player(seat).rounds
    again = rounds.resume_blitz()
    assert (again.state, again.day, again.seconds_left) == (played.state, played.day, played.seconds_left)
    again.run(200)
    assert rounds.book_blitz(again).day == played.day
    assert (rounds.resume_blitz(), store.to_continue()) == (None, None)


def test_training_goes_on_with_its_length_and_its_stars(seat, store, restart):
    length = train(store.player(seat), True, False).length
    store = restart(store)
    assert store.to_continue() == Played(Activity.TRAINING, seat)
    practice = train(store.player(seat), *[True] * (length - 2))
    assert (practice.task, practice.known[:3], len(practice.known)) == (None, [True, False, True], length)
    assert store.to_continue() is None and train(store.player(seat)).known == []


def test_continue_leads_to_what_was_played_last_and_then_to_what_was_before(store, restart):
    game = begin_game(store, 1)
    autosave(store).begin_cup(Cup((Seat("fox"), Seat("cat")), ("einstein",)))
    store = restart(store)
    assert store.to_continue() == Played(Activity.CUP)
    game = autosave(store).resume(game.record())
    assert store.to_continue() == Played(Activity.GAME)
    play_on(game, 200)
    assert store.to_continue() == Played(Activity.CUP)


def test_a_folder_of_the_first_release_continues_with_its_game(store, restart, data):
    begin_game(store, 1)
    for path in data.glob("last-played.*"):
        path.unlink()
    assert restart(store).to_continue() == Played(Activity.GAME)


def test_a_name_follows_a_renaming_and_vanishes_with_the_child(store, restart, data):
    mia = child_with(store)
    for seed in (1, 2):
        begin_game(store, seed, seat=seat_of(mia))
    train(store.player(seat_of(mia)), True)
    (data / "game.json.damaged-1").write_text((data / "game.json").read_text()[:-9], "utf-16")
    mia.rename("Mimi")
    assert store.to_continue().seat.name == store.history.content[0].record.setup.seats[0].name == "Mimi"
    store.profiles.delete(mia)
    assert not [path for path, content in contents(data).items() if b"Mi" in content.replace(b"\0", b"")]
    assert restart(store).to_continue() == Played(Activity.GAME)
