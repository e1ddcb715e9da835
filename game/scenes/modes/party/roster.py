"""Gathers what a round needs to know of its players, and books what they did."""

from collections.abc import Sequence
from random import Random

from ....fairground.tasks import Errand
from ....fairground.tickets import FOR_A_SHORT_ROUND
from ....input.intents import MOUSE, Device
from ....input.seating import Seating
from ....learning import Question
from ....learning.levels import ADULT
from ....learning.party_questions import CardRoom, LearnersQuestions, PartyLearner
from ....play.party import DRAGON, RACE, CouchSeat, Party, PartyRound, RoundPlan, SchoolYear, UsualPace
from ....play.party.deeds import Deed
from ....play.seats import Seat
from ....rules.dragon import BEATEN
from ....rules.race import GHOST_AHEAD, Ghost
from ....storage.store import Store
from ....ui import theme
from ...kit.shell import Shell
from .views import Contestant

_GUEST_YEARS: dict[int, SchoolYear] = {0: 0, 1: 1, 2: 2, 3: 3, 4: 4, ADULT: "adult"}
_ANSWERS_THAT_PLACE = 10
_MOST_GHOSTS = 5


def guests_among(seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.is_human and not seat.profile]


def is_unplaced(store: Store, guest: Seat) -> bool:
    known = store.guests.in_seat(guest)
    return known.year is None and known.progress.turn < _ANSWERS_THAT_PLACE


def paces_of(store: Store, seats: Sequence[Seat]) -> tuple[UsualPace, ...]:
    def pace_of(seat: Seat) -> UsualPace:
        player = store.player(seat)
        pace, year = player.party_records.pace, player.learner.year
        if pace.origin == "unknown" and not player.profile and year is not None:
            return UsualPace.of_guest(_GUEST_YEARS[year])
        return pace

    return tuple(pace_of(seat) if seat.is_human else UsualPace() for seat in seats)


def couch_of(store: Store, seating: Seating, seats: Sequence[Seat]) -> tuple[CouchSeat, ...]:
    def describe(seat: Seat) -> CouchSeat:
        year = store.guests.in_seat(seat).year if seat in guests_among(seats) else None
        device = seating.device_of(seat.character)
        return CouchSeat(
            year, None if device is None or device.kind == "gamepad" else (device.kind, device.id)
        )

    return tuple(map(describe, seats))


def restore_couch(store: Store, seating: Seating, party: Party) -> None:
    """Whoever has a device already keeps it."""
    in_use = {seating.device_of(seat.character) for seat in party.seats} - {MOUSE}
    for seat, saved in zip(party.seats, party.couch, strict=False):
        if saved.year is not None:
            store.guests.set_year(seat, saved.year)
        if saved.device and not seating.device_of(seat.character) and Device(*saved.device) not in in_use:
            seating.seat(seat.character, Device(*saved.device))


def is_new_to(store: Store, seats: Sequence[Seat], game: str) -> bool:
    return any(game not in store.player(seat).party_records.bests for seat in seats if seat.is_human)


def questions_for(store: Store, plan: RoundPlan, seed: int) -> LearnersQuestions:
    players = {seat: store.player(plan.seats[seat]) for seat in plan.people}
    people = {seat: PartyLearner(player.learner, player.record) for seat, player in players.items()}
    on_a_strip = CardRoom.ANY_PICTURE if len(plan.seats) <= 2 else CardRoom.LINE
    return LearnersQuestions(people, Random(seed), on_a_strip if plan.game == RACE else CardRoom.PIPS)


def colour_of(seat: int, in_teams: bool) -> str:
    """Partners wear the same one, which is that of their chips."""
    return theme.SEAT_COLOURS[seat % 2 if in_teams else seat]


def contestants(shell: Shell, plan: RoundPlan, pips: Sequence[int]) -> list[Contestant]:
    """Without levelling all get the youngest's questions, and so their pips."""
    with_pips = pips if plan.settings.levelled or not pips else plan.people
    return [
        Contestant(
            seat,
            shell.name_of(seat),
            colour_of(index, plan.in_teams),
            index in with_pips,
            language=_own_language(shell, seat),
        )
        for index, seat in enumerate(plan.seats)
    ]


def _own_language(shell: Shell, seat: Seat) -> str:
    own = shell.language_for([seat])
    return "" if own == shell.language_for(()) else own


def book(store: Store, played: PartyRound[Question]) -> set[int]:
    """Returns the seats that have outdone their own best score."""
    outdone = set()
    for seat in played.plan.people:
        player, game = store.player(played.plan.seats[seat]), played.plan.game
        before = player.party_records
        player.save_party_records(before.after(played, seat))
        if player.party_records.bests[game] > before.bests.get(game, 0) > 0:
            outdone.add(seat)
        if Deed.RIGHT in played.deeds()[seat]:
            trophy = game if seat in outdone or _has_won(played, seat) else ""
            store.takings.finish(player.seat, Errand.ARCADE, FOR_A_SHORT_ROUND, trophy)
    return outdone


def _has_won(played: PartyRound[Question], seat: int) -> bool:
    outcome = played.outcome
    assert outcome is not None
    if played.plan.game == DRAGON:
        return outcome.reason == BEATEN
    return outcome.places[seat] == 1 and outcome.reason != GHOST_AHEAD


def ghosts_for(store: Store, seat: Seat) -> list[tuple[Seat, Ghost]]:
    """The player's own first, and then those of other children that come nearest to it."""
    own = store.player(seat).party_records.ghost
    children = (profile.seat for profile in store.profiles if profile.id != seat.profile)
    others = [(child, ghost) for child in children if (ghost := store.player(child).party_records.ghost)]
    others.sort(key=lambda other: abs(other[1].points - (own.points if own else 0)))
    dressed = [(store.dressed(child), ghost) for child, ghost in others[: _MOST_GHOSTS - 1]]
    return [*([(seat, own)] if own else []), *dressed]
