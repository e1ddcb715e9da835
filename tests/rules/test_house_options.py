import pytest
from msgspec.structs import replace

from game.catalog import PUBLISHED_ARENAS, builtin_board
from game.play.game import Game, Record
from game.play.seats import Seat
from game.play.setup import Setup
from game.rules import Chance
from game.rules.arena import VARIANTS, ArenaRules, Claim, laid_tiles
from game.rules.house import CLOCKS, Challenge
from tests.support.tables import after, arena, player, refusal, table
from tools.benchmarks.handicap import report

FIRST_IS_PRO = frozenset({0})
FOX, FROG = Seat("fox"), Seat("frog")


def test_all_options_are_off_by_default():
    assert (FOX.challenge, FOX.clock, CLOCKS[0]) == (Challenge.NORMAL, 0, 0)
    assert Setup("20", (FOX, FROG)).rules() == ArenaRules(VARIANTS["20"], builtin_board("20"))
    assert arena().min_tiles(0) == 2


def test_only_the_helper_has_results_filled_in():
    assert [challenge for challenge in Challenge if challenge.fills_in_results] == [Challenge.HELPER]


def test_hints_are_free_for_a_helper_and_for_a_person_alone():
    game = Game(Record(Setup("10", (replace(FOX, challenge=Challenge.HELPER), FROG)), 1))
    assert [game.hints_left(seat) for seat in (0, 1)] == [None, 3]
    for seat in (0, 1, 1, 1, 1):
        game.take_hint(seat)
    assert [Game(game.record()).hints_left(seat) for seat in (0, 1)] == [None, 0]
    assert Game(Record(Setup("10", (FOX, Seat("snail", 1))), 1)).hints_left(0) is None


def test_a_seats_challenge_reaches_the_rules():
    assert Setup("10", (FOX, replace(FROG, challenge=Challenge.PRO))).rules().pro_seats == {1}


@pytest.mark.parametrize("name", PUBLISHED_ARENAS)
def test_a_pro_needs_three_tiles_and_the_others_two(name):
    rules, hands = arena(name, pro_seats=FIRST_IS_PRO), (player(2, 3, 4), player(2, 3, 4))
    assert refusal(rules, table(*hands), "a1 2+3") == "pro_needs_more"
    assert refusal(rules, table(*hands), "a1 4+3-2") is None
    assert refusal(rules, table(*hands, mover=1), "a1 2+3") is None
    claims = [action for action in rules.actions(table(*hands)) if isinstance(action, Claim)]
    assert {len(laid_tiles(claim.sum)) for claim in claims} == {3}


def test_a_pros_turn_ends_when_too_few_tiles_are_left():
    assert after(arena(pro_seats=FIRST_IS_PRO), table(player(2, 3, 4, 1, 4), player()), "a1 4+3-2").mover == 1


@pytest.mark.parametrize(
    ("name", "pro", "other"), [("10", 3, 3), ("20", 3, 3), ("100", 2, 3), ("dezi", 3, 3), ("profi", 3, 4)]
)
def test_a_pro_draws_two_in_all_four_and_no_hundred_tile_in_profi(name, pro, other):
    rules, hands = arena(name, pro_seats=FIRST_IS_PRO), []
    for mover in (1, 0):
        state = after(rules, table(player(), player(), mover=mover), "end")
        while isinstance(turn := rules.turn(state), Chance):
            state = rules.apply(state, turn.outcomes[0][0])[0]
        hands.append(state.player.held)
    assert [len(hand) for hand in hands] == [pro, other]
    assert max(hands[0]) <= 9


def test_the_simulation_shows_pro_costing_the_strong_seat_games():
    _, _, row = report(["10"], strong=4, weak=2, games=30, seed="test")
    _, normal, _, pro, _ = (cell.split()[0] for cell in row.strip("|").split("|"))
    assert float(pro) < float(normal) - 20
