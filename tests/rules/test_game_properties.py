"""What holds in every game, at every table, whatever the players choose."""

import dataclasses
from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.catalog import EINSTEIN
from game.i18n import LANGUAGES, Translator
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.rules import Finished, IllegalAction, NotationError
from game.rules.arena import JOKER, Claim, EndTurn, Phase, TileDrawn, TilesReturned, find_sum, tile_sets
from game.rules.einstein import EinsteinRules, StoneCaptured, format_position, parse_position
from game.rules.house import Challenge
from tests.support.tables import EVERY_TABLE, arena, player, table

# At most 40 chips with five rounds of four passes before each, and an exchange in every turn.
MOST_DECISIONS = 2 * 41 * 21
every_table = pytest.mark.parametrize(("name", "seats"), EVERY_TABLE)


def random_action(rules, state, rng, eagerness):
    """Tries a few claims, because listing all of them is slow in Profi."""
    if getattr(state, "phase", None) is not Phase.CALCULATE:
        return rng.choice(rules.actions(state))
    sets, free = tile_sets(state.player.held, rules.min_tiles(state.mover))[:25], rules.free_cells(state)
    for _ in range(60 if sets and rng.random() < eagerness else 0):
        cell = rng.choice(free)
        if term := find_sum(rules.variant, rng.choice(sets), rules.board.number_at(cell)):
            return Claim(cell, term)
    return EndTurn()


@cache
def games(name, seats):
    played = []
    for seed, eagerness in enumerate((1, 0.9, 0.7, 0.1)):
        rng, line_up = Random(f"{name} {seats} {seed}"), seats_from_levels([None] * seats)
        if seed == 1:
            line_up = (replace(line_up[0], challenge=Challenge.PRO), *line_up[1:])
        starters = tuple(sorted(rng.sample(range(seats), rng.randrange(seats))))
        game = Game(Record(Setup(name, line_up, starters, arrange=seed == 2), seed))
        for _ in range(MOST_DECISIONS):
            if (seat := game.match.seat_to_act) is None:
                break
            game.match.play(seat, random_action(game.match.rules, game.match.state, rng, eagerness))
        played.append(game)
    return played


@every_table
def test_every_game_ends_with_a_ranking(name, seats):
    for game in games(name, seats):
        outcome = game.match.outcome
        assert isinstance(outcome, Finished)
        assert len(outcome.places) == seats
        assert all(place == 1 + sum(other < place for other in outcome.places) for place in outcome.places)
        if outcome.winner is not None:
            assert [seat for seat, place in enumerate(outcome.places) if place == 1] == [outcome.winner]


@pytest.mark.parametrize(("name", "seats"), [entry for entry in EVERY_TABLE if entry[0] != EINSTEIN])
def test_tiles_and_chips_are_conserved(name, seats):
    digits, chips = ([1, 2, 3] * 9, 7) if name == "6" else ([*range(1, 10)] * 3, 10)
    material = Counter(digits + [*range(100, 1000, 100)] * 2)
    for game in games(name, seats):
        for step in game.match.steps:
            state = step.after
            held = Counter(tile for seated in state.players for tile in seated.held if tile != JOKER)
            supply = game.match.rules.supply(dataclasses.replace(state, phase=Phase.DRAW))
            assert held + supply + state.hundred_supply == material
            assert len(state.owners) == len(state.chips)
            assert set(state.owners) <= set(game.match.rules.fields)
            on_board = Counter(state.owners.values())
            for seat, seated in enumerate(state.players):
                assert seated.chips + on_board[seat] == chips
                assert len(seated.tiles) <= 5
                if seated.place is None:
                    assert without_joker(seated.held) == hand_by_events(step, seat)


def without_joker(tiles):
    return Counter(tile for tile in tiles if tile != JOKER)


def hand_by_events(step, seat):
    hand = without_joker(step.before.players[seat].held)
    for event in step.events:
        if isinstance(event, TileDrawn) and event.seat == seat:
            hand[event.tile] += 1
        elif isinstance(event, TilesReturned) and event.seat == seat:
            hand.subtract(without_joker(event.tiles))
    return hand


def test_stones_are_conserved_and_positions_round_trip():
    for game in games(EINSTEIN, 2):
        captured = set()
        for step in game.match.steps[1:]:
            captured |= {event.stone for event in step.events if isinstance(event, StoneCaptured)}
            standing = dict(step.after.stones())
            assert len(set(standing.values())) == len(standing) == 12 - len(captured)
            assert captured.isdisjoint(standing)
            assert parse_position(format_position(step.after)) == step.after


@every_table
def test_a_replayed_save_equals_the_game(name, seats):
    for game in games(name, seats):
        record = msgspec.json.decode(msgspec.json.encode(game.record()), type=Record)
        assert record == game.record()
        assert Game(record).match.steps == game.match.steps


@every_table
def test_a_save_from_the_middle_goes_on_with_the_same_luck(name, seats):
    game = games(name, seats)[0]
    half = len(game.match.steps) // 2
    resumed = Game(replace(game.record(), steps=game.record().steps[:half])).match
    for step in game.match.steps[half:]:
        if step.seat is not None:
            resumed.play(step.seat, step.action)
    assert resumed.steps == game.match.steps


@every_table
def test_every_listed_action_is_legal_and_its_notation_round_trips(name, seats):
    match = games(name, seats)[0].match
    rules, decisions = match.rules, [step for step in match.steps if step.seat is not None]
    for step in decisions[:4]:
        assert rules.actions(step.before)
        for action in rules.actions(step.before)[::5]:
            assert rules.parse(rules.notate(action)) == action
            assert rules.apply(step.before, action)[0] != step.before


def scrambled(*pieces):
    return st.text(max_size=20) | st.lists(st.sampled_from(pieces), max_size=12).map("".join)


SUMS = st.recursive(
    st.sampled_from(["1", "2", "3", "3", "9", "20", "j4", "j40", "j400", "400", "900"]),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(lambda parts: f"({''.join(parts)})"),
    max_leaves=7,
)
ACTIONS = (
    scrambled(
        "a1", "e5", "z9", " ", "roll ", "draw ", "return", "end", "j", "3", "0", "(", ")", "+", "/", "\n"
    )
    | st.builds("{}{} {}".format, st.sampled_from("abz"), st.integers(0, 12), SUMS)
    | st.from_regex(r"([a-e][1-5]){2}|return( [1-9]){0,5}", fullmatch=True)
)
FULL_HAND = player(1, 2, 3, 3, 9, hundred=400, bonus=True)
SITUATIONS = [
    (EinsteinRules(), parse_position("..bed/...cf/E...a/AB.../CF... light 4")),
    (arena("profi"), table(FULL_HAND, player(), phase=Phase.EXCHANGE)),
    *((arena(name), table(FULL_HAND, player(on="a1"))) for name in ("10", "dezi", "profi")),
]


@given(ACTIONS)
def test_any_text_is_played_or_refused_in_words(text):
    for rules, state in SITUATIONS:
        try:
            action = rules.parse(text)
            assert rules.parse(rules.notate(action)) == action
            rules.apply(state, action)
        except NotationError as error:
            assert "is not" in str(error)
        except IllegalAction as error:
            assert all(Translator(code)(f"refusal.{error.code}", **error.details) for code in LANGUAGES)


@pytest.mark.parametrize("text", ["(" * 99, "(" * 5000, "1+" * 5000 + "1", "12+3", "1+", "-1", "٣+1", "1 2"])
def test_hostile_sums_are_refused(text):
    with pytest.raises(NotationError):
        arena().parse(f"a1 {text}")


RANKS = st.lists(st.text("......AFafG", min_size=4, max_size=5), min_size=4, max_size=6).map("/".join)


@given(st.text() | st.builds("{} {} {}".format, RANKS, st.sampled_from(["light", "dark"]), st.integers(0, 7)))
def test_any_text_is_a_position_or_refused_in_words(text):
    try:
        position = parse_position(text)
    except NotationError as error:
        assert str(error)
    else:
        assert format_position(position).split() == text.split()
