"""How hard each stop of the journey is for simulated players. No figure here comes from children."""

import argparse
from collections.abc import Callable
from operator import attrgetter
from random import Random
from statistics import mean

from msgspec.structs import replace

from game.catalog import bot_for
from game.journey.fight import FightMerits, lair_of, setting_for
from game.journey.goals import CHILD
from game.journey.progress import JourneyProgress
from game.journey.puzzles import ArenaPuzzle, MovePuzzle
from game.journey.route import Stop
from game.journey.route_files import builtin_route
from game.journey.visit import StopVisit
from game.play.party import DRAGON, Party, PartySettings
from game.play.seats import Seat
from game.rules.einstein import EinsteinRules

from ..journey.exact import lead
from ..journey.simulated import miss_rate, tries_needed
from .party import STRANGERS
from .party_players import MIDDLING, SLOW_CHILD, Person, Standing, play

_CHILD_LEVEL = 3
_EINSTEIN_LEVEL = 2
_LOOKS = 2000
_FIGHTERS = (STRANGERS["five years, 18 s, 70%, finger"], SLOW_CHILD, MIDDLING)


def play_match(stop: Stop, seed: int) -> tuple[bool, int]:
    """Whether a computer in the child's seat won, and how many turns it had."""
    stay = StopVisit(stop, Seat("fox"), seed)
    game = stay.game
    while (seat := game.match.seat_to_act) is not None:
        game.match.play(seat, game.computer_job(_CHILD_LEVEL if seat == CHILD else stop.level)())
    return stay.has_succeeded, (game.match.state.turns_begun + 1) // 2


def play_fight(stop: Stop, progress: JourneyProgress, person: Person, seed: int) -> FightMerits:
    """As a profile's first party round."""
    standing, settings = Standing.of_profile(person), PartySettings(dragon=setting_for(stop, progress))
    party = Party((Seat("fox"),), (standing.pace,), seed, (DRAGON,), settings)
    played = play(replace(party.next_plan(), layout=lair_of(stop)), [person], [standing])
    return FightMerits.of(party.with_result(played).results[0])


def fight_figures(stop: Stop, seeds: range) -> str:
    def shares(progress: JourneyProgress, wanted: Callable[[FightMerits], bool]) -> str:
        fights = ([play_fight(stop, progress, person, seed) for seed in seeds] for person in _FIGHTERS)
        return ", ".join(f"{mean(map(wanted, own)):.0%}" for own in fights)

    fresh, won = JourneyProgress(), attrgetter("beaten")
    retry = shares(fresh.with_miss(stop), won)
    return (
        f"three children win {shares(fresh, won)}; with three stars {shares(fresh, all)}; on a retry {retry}"
    )


def figures_for(stop: Stop, games: int, seed: int) -> str:
    if stop.dragon:
        return fight_figures(stop, range(seed, seed + games))
    rng = Random(seed)
    if arena := [puzzle for puzzle in stop.puzzles if isinstance(puzzle, ArenaPuzzle)]:
        missed = mean(miss_rate(puzzle, rng, _LOOKS) for puzzle in arena)
        return f"tinkerer needs {mean(map(tries_needed, arena)):.1f} tries, glancer misses {missed:.0%}"
    if moves := [puzzle for puzzle in stop.puzzles if isinstance(puzzle, MovePuzzle)]:
        bot = bot_for(EinsteinRules(), _EINSTEIN_LEVEL)
        missed = mean(bot.choose(puzzle.start, rng) != puzzle.answer for puzzle in moves * games)
        least = min(lead(puzzle.start, puzzle.answer) for puzzle in moves)
        return f"level {_EINSTEIN_LEVEL} misses {missed:.0%}, the answer leads by {least:.0%} or more"
    won, turns = zip(*(play_match(stop, seed + game) for game in range(games)), strict=True)
    return f"level {_CHILD_LEVEL} fails to win {1 - mean(won):.0%}, in {mean(turns):.1f} turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stops", nargs="+", default=[""], help="only those whose id holds one of these")
    arguments = parser.parse_args()
    for stop in builtin_route().stops:
        if any(part in stop.id for part in arguments.stops):
            print(f"{stop.id:18} {figures_for(stop, arguments.games, arguments.seed)}", flush=True)


if __name__ == "__main__":
    main()
