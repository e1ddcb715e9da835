from hypothesis import given
from hypothesis import strategies as st

from game.fairground.tasks import Errand, tasks_of
from game.fairground.tickets import for_effort
from game.learning.progress import Day
from game.play.adapting import adapted, ratings_after
from game.play.seats import Seat, computer
from game.play.setup import Setup
from game.rules import Finished


def test_a_slow_beginner_earns_as_much_in_five_minutes_as_a_quick_child():
    slow, quick = Day(tasks=20, seconds=240), Day(tasks=60, seconds=120)
    assert for_effort(slow) == for_effort(quick) > 0


def test_guessing_and_dawdling_earn_nothing():
    assert for_effort(Day(tasks=200, guesses=200, seconds=200)) == 0
    assert for_effort(Day(tasks=1, seconds=3600)) == 0


@given(st.integers(700_000, 800_000), st.sampled_from([None, 0, 1, 2, 3, 4]))
def test_every_day_has_one_task_of_each_kind_at_the_childs_level(day, year):
    tasks = tasks_of(day, year, "dezi")
    assert [task.errand for task in tasks] == list(Errand)
    fitting = {None: {"dezi"}, 0: {"6"}, 1: {"10", "einstein"}, 2: {"20", "einstein"}}
    assert tasks[1].game in fitting.get(year, {"100", "einstein"})


def test_two_children_with_one_animal_have_their_own_adapting_computer():
    ada, ben = (Seat("fox", profile=digit * 16) for digit in "12")
    setups = [Setup("10", (seat, computer(1, [seat], adapts=True))) for seat in (ada, ben)]
    ratings = {"10 fox": 2.0}
    for _ in range(8):
        ratings = ratings_after(setups[0], Finished((1, 2), 0, "row"), ratings)
    own, other = (adapted(setup, ratings).seats[1].level for setup in setups)
    assert own > other == 2
