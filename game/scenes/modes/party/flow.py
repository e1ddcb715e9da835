"""Leads from joining a party through its rounds to the awards. A cup's round and training go the same way."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from ....journey.fight import DragonFight
from ....learning import Question
from ....play.cup import Cup
from ....play.party import DRAGON, RACE, Party, PartyRound, PartyRoundRecord, PartySettings, RoundPlan
from ....play.seats import Seat
from ....rules.party_games import PARTY_GAMES
from ....rules.race import Ghost
from ....storage.last_played import Played
from ...kit.join import JoinScene
from ...kit.podium import PodiumButton
from ...services import Services
from . import roster
from .ghosts import GhostPicker
from .how_to import HowToScene
from .plan import PartyPlanScene
from .results import Aftermath, PartyResults
from .scene import PartyScene, RoundHooks
from .views import VIEWS
from .views.race import RaceView
from .years import YearsScene


def open_mode(services: Services) -> None:
    """A party that was left shows how it stands, with the way to a new one."""
    if party := services.store.parties.party.content:
        _together(services, party).show_results(PodiumButton("new_party", "party", partial(_join, services)))
    else:
        services.store.parties.save(None)
        _join(services)


def carry_on(services: Services, played: Played) -> None:
    store = services.store
    if played.seat is None and store.parties.party.content:
        _together(services, store.parties.party.content).go_on()
    elif played.seat is None:
        open_mode(services)
    elif party := store.player(store.dressed(played.seat)).rounds.party():
        play_alone(services, party.seats[0], party.games[0])
    else:
        store.last_played.end(played)
        services.shell.go.train(played.seat)


def play_at_once(services: Services, game: str, seats: tuple[Seat, ...]) -> None:
    """Straight into the round, with no question asked before it."""
    _together(services, _new_party(services, seats, (game,))).play()


def play_alone(services: Services, seat: Seat, game: str) -> None:
    """Training as a party game. A round of this game that was left goes on."""
    rounds = services.store.player(seat).rounds
    calm = PodiumButton("calm", "calm", partial(services.shell.go.train, seat))

    waiting = rounds.party()

    def begin(party: Party) -> None:
        PartyFlow(services, party, rounds.save_party, lambda flow: [flow.rematch_button, calm]).go_on()

    if waiting and waiting.games == (game,):
        begin(waiting)
    else:
        back = partial(services.shell.go.train, seat)
        _ask_years(services, (seat,), lambda: begin(_new_party(services, (seat,), (game,))), back)


def play_in_cup(services: Services, cup: Cup) -> None:
    parties, standings = services.store.parties, partial(services.shell.go.mode, "cup")

    def begin(party: Party) -> None:
        to_cup = [PodiumButton("to_cup", "trophy", standings)]
        PartyFlow(services, party, partial(parties.save_round_of, cup), lambda flow: to_cup).go_on()

    def begin_anew() -> None:
        begin(_new_party(services, cup.seats, (cup.next_game,)))

    if waiting := parties.round_of(cup):
        begin(waiting)
    else:
        earlier = {fixture.game for fixture in cup.fixtures[: len(cup.results)]}
        _ask_years(services, cup.seats, begin_anew, standings, again=earlier.isdisjoint(PARTY_GAMES))


def fight_dragon(services: Services, fight: DragonFight) -> None:
    def begin() -> None:
        party = _new_party(services, (fight.seat,), (DRAGON,))
        _FightFlow(services, replace(party, settings=PartySettings(dragon=fight.setting)), fight).go_on()

    if fight.waiting:
        _FightFlow(services, fight.waiting, fight).go_on()
    else:
        _ask_years(services, (fight.seat,), begin, fight.leave)


def _join(services: Services, seated: bool = False) -> None:
    shell, store = services.shell, services.store

    def joined() -> None:
        seats, back = store.remembered.content.seats, partial(_join, services, seated=True)
        _ask_years(services, seats, partial(_plan, services, seats), back, again=True)

    scene = JoinScene(shell, store, services.seating, services.input.rumble, joined, at_once=True)
    if seated:
        scene.keep_seats()
    shell.manager.show(scene)


def _ask_years(
    services: Services,
    seats: Sequence[Seat],
    then: Callable[[], None],
    back: Callable[[], None],
    again: bool = False,
) -> None:
    """For a new party or cup it asks `again`, since another person may have taken a guest's animal."""
    store = services.store
    guests = [seat for seat in roster.guests_among(seats) if again or roster.is_unplaced(store, seat)]
    if guests:
        scene = YearsScene(services.shell, services.seating, store.guests, seats, guests, then, back)
        services.shell.manager.show(scene)
    else:
        then()


def _plan(services: Services, seats: tuple[Seat, ...], settings: PartySettings | None = None) -> None:
    def start(games: tuple[str, ...], chosen: PartySettings) -> None:
        _together(services, replace(_new_party(services, seats, games), settings=chosen)).go_on()

    back = partial(_join, services, seated=True)
    services.shell.manager.show(
        PartyPlanScene(services.shell, seats, settings or PartySettings(), start, back)
    )


def _new_party(services: Services, seats: tuple[Seat, ...], games: tuple[str, ...]) -> Party:
    return Party(seats, roster.paces_of(services.store, seats), services.new_seed(), games)


def _together(services: Services, party: Party) -> "PartyFlow":
    other = PodiumButton("menu", "party", partial(_plan, services, party.seats, party.settings))
    return PartyFlow(services, party, services.store.parties.save, lambda flow: [flow.rematch_button, other])


class PartyFlow:
    """`save` gets the party whenever it has changed. `finale` gives the buttons under the awards."""

    def __init__(
        self,
        services: Services,
        party: Party,
        save: Callable[[Party], None],
        finale: Callable[["PartyFlow"], list[PodiumButton]],
    ) -> None:
        self._services, self._shell, self._store = services, services.shell, services.store
        self._party, self._save, self._finale = party, save, finale
        self._aftermath = Aftermath()
        self._rival: Seat | None = None
        roster.restore_couch(self._store, services.seating, party)

    @property
    def rematch_button(self) -> PodiumButton:
        return PodiumButton("rematch", "again", self._rematch)

    @property
    def _game(self) -> str:
        return self._party.games[len(self._party.results)]

    def go_on(self) -> None:
        if self._party.current is None and roster.is_new_to(self._store, self._party.seats, self._game):
            self._shell.manager.show(
                self._how_to(self._choose_ghost, partial(self.play, practice=True), self._leave)
            )
        else:
            self._choose_ghost()

    def _leave(self) -> None:
        self._shell.go.title()

    def _next_plan(self, practice: bool) -> RoundPlan:
        return self._party.next_plan(practice)

    def _how_to(
        self, go: Callable[[], None], practise: Callable[[], None] | None, back: Callable[[], None]
    ) -> HowToScene:
        return HowToScene(
            self._shell, self._services.seating, self._game, self._party.seats, go, practise, back
        )

    def _choose_ghost(self) -> None:
        def chosen(rival: Seat) -> None:
            self._rival = rival
            self.play()

        ghosts = [] if self._party.current or self._rival else self._ghosts()
        if len(ghosts) > 1:
            self._shell.manager.show(GhostPicker(self._shell, ghosts, chosen))
        else:
            self.play()

    def _ghosts(self) -> list[tuple[Seat, Ghost]]:
        """For somebody who races alone. That of the chosen rival comes first."""
        seats = self._party.seats
        ghosts = roster.ghosts_for(self._store, seats[0]) if self._game == RACE and len(seats) == 1 else []
        return sorted(ghosts, key=lambda ghost: ghost[0] != self._rival)

    def play(self, practice: bool = False) -> None:
        services, party, manager = self._services, self._party, self._shell.manager
        plan = self._next_plan(practice)
        ghosts = [] if practice else self._ghosts()
        if ghosts:
            plan = replace(plan, ghost=ghosts[0][1])
        questions = roster.questions_for(self._store, plan, services.new_seed())
        start: RoundPlan | PartyRoundRecord = plan if practice else party.current or plan
        try:
            played = PartyRound(start, questions)
        except ValueError:
            self._shell.manager.notify(self._shell.say("party.begins_again"))
            played = PartyRound(plan, questions)
        pips = [seat for seat in plan.people if questions.needs_pips(seat)]
        dressed = replace(plan, seats=self._store.in_own_hats(plan.seats))
        view = VIEWS[plan.game](self._shell.say, played, roster.contestants(self._shell, dressed, pips))
        if isinstance(view, RaceView):
            racers = (seat for seat, ghost in ghosts if ghost == played.plan.ghost)
            view.ghost_figure = next(racers, plan.seats[0]).figure
        hooks = RoundHooks(
            save=partial(self._keep, played),
            on_end=partial(self._book, played),
            on_done=self._choose_ghost if practice else self.show_results,
            on_leave=self._leave,
            show_how=lambda: manager.push(self._how_to(manager.pop, None, manager.pop)),
        )
        self._shell.manager.show(
            PartyScene(self._shell, services.input, services.seating, view, questions, hooks)
        )
        self._keep(played)

    def _keep(self, played: PartyRound[Question]) -> None:
        couch = roster.couch_of(self._store, self._services.seating, self._party.seats)
        self._party = replace(self._party.with_current(played), couch=couch)
        self._save(self._party)

    def _book(self, played: PartyRound[Question]) -> None:
        if not played.plan.practice:
            self._aftermath.add(played, roster.book(self._store, played))
            self._party = self._party.with_result(played)
            self._save(self._party)

    def show_results(self, *more: PodiumButton) -> None:
        party = replace(self._party, seats=self._store.in_own_hats(self._party.seats))
        buttons = self._finale(self) if party.finished else [PodiumButton("next", "play", self.go_on), *more]
        self._shell.manager.show(PartyResults(self._shell, party, self._aftermath, buttons, self._coach))

    def _coach(self, index: int, then: Callable[[], None]) -> None:
        seats, seating = self._party.seats, self._services.seating
        shared = sum(seat.is_human for seat in seats) > 1
        device = seating.device_of(seats[index].character) if shared else None
        self._shell.go.coach(seats[index], self._aftermath.missed[index], device, then)

    def _rematch(self) -> None:
        self._party, self._aftermath = self._party.rematch(), Aftermath()
        self.play()


class _FightFlow(PartyFlow):
    """The journey has a map of its own for the round, and shows the result itself."""

    def __init__(self, services: Services, party: Party, fight: DragonFight) -> None:
        super().__init__(services, party, fight.save, lambda flow: [])
        self._fight = fight

    def show_results(self, *more: PodiumButton) -> None:
        self._fight.done(self._party.results[0])

    def _leave(self) -> None:
        self._fight.leave()

    def _next_plan(self, practice: bool) -> RoundPlan:
        return replace(super()._next_plan(practice), layout=self._fight.layout)
