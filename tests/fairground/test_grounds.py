from functools import reduce

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fairground import plots
from game.fairground.grounds import Grounds
from game.fairground.prizes import PRICE_OF_ALL, PRIZE_BY_ID, PRIZES
from game.journey.rewards import STARS_NEEDED
from game.play.seats import EARNED_ANIMALS, HATS
from game.storage.formats.merging import best_of_both

RICH = Grounds().with_tickets(PRICE_OF_ALL, "a")
VISITORS = [prize for prize in PRIZES if prize.kind == "visitor"]
STEPS = st.lists(
    st.tuples(
        st.sampled_from([plots.with_built, plots.with_moved]), st.sampled_from(PRIZES), st.integers(0, 45)
    ),
    max_size=40,
)


def after(steps, grounds=RICH):
    return reduce(lambda grounds, step: step[0](grounds, *step[1:]), steps, grounds)


def merged(one, other):
    return msgspec.convert(best_of_both(msgspec.to_builtins(one), msgspec.to_builtins(other)), Grounds)


def assert_all_in_sight(grounds):
    meadows = range(plots.open_meadows(grounds))
    layout = plots.standing(grounds)
    shown = [layout[plot] for meadow in meadows for plot in plots.plots_of(meadow) if plot in layout]
    shown += [prize for meadow in meadows for prize in plots.visitors_in(grounds, meadow)]
    assert sorted(one.id for one in shown) == sorted(one.id for one in grounds.owned if not one.is_outfit)
    assert len(layout) < len(meadows) * plots.PLOTS_IN_A_MEADOW


def test_tickets_alone_buy_everything_and_it_all_finds_room():
    grounds = RICH
    for prize in PRIZES:
        grounds = plots.with_built(grounds, prize, 2)
        assert_all_in_sight(grounds)
    assert len(grounds.owned) >= 60 and (grounds.tickets, grounds.next_prize) == (0, None)
    assert {*HATS, *EARNED_ANIMALS} == {prize.id for prize in PRIZES if prize.is_outfit} >= {*STARS_NEEDED}


@settings(max_examples=40)
@given(STEPS, st.data())
def test_a_move_swaps_two_plots_and_leaves_the_rest(steps, data):
    grounds = plots.with_built(after(steps), PRIZE_BY_ID["swing"], 0)
    before = plots.standing(grounds)
    start = data.draw(st.sampled_from(sorted(before)))
    end = data.draw(st.integers(0, plots.open_meadows(grounds) * plots.PLOTS_IN_A_MEADOW - 1))
    moved = plots.with_moved(grounds, before[start], end)
    swap = {start: end, end: start}
    assert plots.standing(moved) == {swap.get(plot, plot): prize for plot, prize in before.items()}
    assert plots.standing(merged(grounds, moved)) == plots.standing(moved)


@settings(max_examples=40)
@given(STEPS, STEPS)
def test_two_computers_fairgrounds_join_without_loss(here, there):
    one, other = after(here), after(there)
    joined = merged(one, other)
    assert {*joined.owned} == {*one.owned, *other.owned}
    assert plots.standing(joined) == plots.standing(merged(other, one))
    assert_all_in_sight(joined)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(VISITORS), st.integers(0, 1), st.integers(0, 8)), max_size=30))
def test_visitors_go_where_they_are_put_and_no_path_overflows(moves):
    grounds = other = RICH.with_gifts(visitor.id for visitor in VISITORS)
    for visitor, meadow, place in moves:
        grounds = plots.with_visitor_moved(grounds, visitor, meadow, place)
        other = plots.with_visitor_moved(other, visitor, 1 - meadow, 0)
        path = plots.visitors_in(grounds, meadow)
        assert path.index(visitor) == min(place, len(path) - 1)
    for one in (grounds, merged(grounds, other)):
        assert_all_in_sight(one)
        assert max(len(plots.visitors_in(one, meadow)) for meadow in (0, 1)) <= plots.VISITORS_ON_A_PATH


def test_what_is_too_dear_is_not_sold_and_a_wish_becomes_the_next_prize():
    poor, rocket = Grounds().with_tickets(99, "a"), PRIZE_BY_ID["rocket"]
    assert plots.with_built(poor, rocket, 0) == poor
    assert (poor.next_prize, poor.with_wish(rocket).next_prize) == (PRIZES[0], rocket)
    assert poor.with_wish(rocket).with_wish(None).next_prize == PRIZES[0]


def test_a_plot_that_does_not_exist_counts_as_none():
    grounds = Grounds(paid={"swing": 20, "from-a-later-release": 5}, moves={"swing": 999})
    assert plots.standing(grounds) == {0: PRIZE_BY_ID["swing"]}
