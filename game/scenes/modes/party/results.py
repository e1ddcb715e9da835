"""How a party stands after a round, and at its end everybody's award."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from ....input.intents import Owner
from ....learning import Question
from ....play.party import DRAGON, Party, PartyRound
from ....rules.dragon import BEATEN
from ....rules.race import BEAT_GHOST, GHOST_AHEAD, Ghost
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import bounce, overshoot, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import Breather
from ....ui.scenery import draw_backdrop
from ...kit import bodies, figures
from ...kit.next_prize import PrizeStrips
from ...kit.podium import PodiumButton, draw_podium_buttons, with_way_to_tasks
from ...kit.screen import FESTIVAL, Screen
from ...kit.shell import Shell
from .roster import colour_of

_CARDS = Box(30, 232, 1220, 278)
_ROSETTES = ("red", "green", "blue", "purple")
_MOST_TO_PRACTISE = 3
_FIRST_AWARD, _BETWEEN_AWARDS = 1.3, 0.45


@dataclass
class Aftermath:
    """Each seat's latest `missed` questions, until the coach has had them. `outdone` set a personal best."""

    missed: dict[int, list[Question]] = field(default_factory=dict)
    outdone: set[int] = field(default_factory=set)
    in_teams: bool = False
    ghost: Ghost | None = None

    def add(self, played: PartyRound[Question], outdone: set[int]) -> None:
        self.outdone, self.in_teams, self.ghost = outdone, played.plan.in_teams, played.plan.ghost
        for seat in played.plan.people:
            latest = [*self.missed.get(seat, ()), *(one.content for one in played.missed(seat))]
            self.missed[seat] = list({one.key: one for one in latest}.values())[-_MOST_TO_PRACTISE:]


class PartyResults(Screen):
    breather = Breather(0.8)

    def __init__(
        self,
        shell: Shell,
        party: Party,
        aftermath: Aftermath,
        buttons: Sequence[PodiumButton],
        coach: Callable[[int, Callable[[], None]], None],
    ) -> None:
        super().__init__(shell, party.seats)
        self.party, self._aftermath, self._coach = party, aftermath, coach
        self._buttons, self._strips = with_way_to_tasks(shell, buttons), PrizeStrips(shell, party.seats)
        self._awards = party.awards() if party.finished else ()
        self._announced = 0
        if party.results:
            self.audio.play("drumroll" if party.finished else self._flourish)
        shell.speak(self._headline)

    @property
    def _ranks_the_party(self) -> bool:
        """Otherwise the latest round is what is celebrated."""
        return self.party.finished and len(self.party.games) > 1

    @property
    def _winners(self) -> list[int]:
        party = self.party
        if not party.results:
            return []
        latest, seats = party.results[-1], range(len(party.seats))
        if not self._ranks_the_party and party.games[len(party.results) - 1] == DRAGON:
            return list(seats) if latest.reason == BEATEN else []
        places = party.places if self._ranks_the_party else latest.places
        return [seat for seat in seats if places[seat] == 1 and latest.reason != GHOST_AHEAD]

    @property
    def _flourish(self) -> str:
        return "fanfare" if any(self.party.seats[seat].is_human for seat in self._winners) else "finish"

    @property
    def _headline(self) -> str:
        party, winners = self.party, self._winners
        if not party.results:
            return self.say("title.party")
        reason = party.results[-1].reason
        is_special = party.games[len(party.results) - 1] == DRAGON or reason in (BEAT_GHOST, GHOST_AHEAD)
        if is_special and not self._ranks_the_party:
            return self.say(f"party.ending.{reason}")
        if len(party.seats) == 1:
            return self.say("party.ending.own_best" if self._aftermath.outdone else "training.done")
        names = [self.shell.name_of(party.seats[seat]) for seat in winners]
        if len(names) == 1:
            return self.say("result.wins", name=names[0])
        if len(names) == len(party.seats):
            return self.say("party.ending.all_win")
        return self.say("party.ending.several_win", names=", ".join(names[:-1]), last=names[-1])

    @property
    def busy(self) -> bool:
        return self.age < _FIRST_AWARD + _BETWEEN_AWARDS * (len(self.party.seats) + 1)

    def first_focus(self, owner: Owner) -> str:
        return self._buttons[0].name

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (
            self._announced < len(self._awards)
            and self.age > _FIRST_AWARD + _BETWEEN_AWARDS * self._announced
        ):
            self._announced += 1
            self.audio.play("award")
            if self._announced == len(self._awards):
                self.audio.play(self._flourish)

    def _practise(self, seat: int) -> None:
        self._coach(seat, partial(self.focus, self._buttons[0].name))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, FESTIVAL, dimmed=True)
        widgets.heading(canvas, self._headline, Box(230, 4, 820, 68), 54)
        if self._ranks_the_party and self.party.games[-1] == DRAGON:
            ending = self.say(f"party.ending.{self.party.results[-1].reason}")
            canvas.text(ending, Box(230, 70, 820, 32), 26, theme.CREAM, "body", outline=theme.NIGHT)
        if ghost := self._aftermath.ghost:
            canvas.sprite("pieces/ghost", around((940, 360 + 6 * canvas.wave(3)), 130))
            widgets.heading(canvas, str(ghost.points), around((940, 466), 200, 70), 60)
        self._draw_games(canvas)
        self.draw_back_button(canvas, Box(20, 14, 76, 70), "home")
        for seat, card in enumerate(centred_row(_CARDS, len(self.party.seats), 330, 14)):
            self._draw_player(canvas, seat, card)
            strip = around((card.centerx, card.bottom + 35), 270, 56)
            self._strips.draw(canvas, self.party.seats[seat], strip, self.age)
        draw_podium_buttons(canvas, self.say, self._buttons, 590, 380)
        self.draw_prompts(canvas)
        if self._winners:
            effects.confetti(canvas, self.age)

    def pointings(self) -> Sequence[Pointing]:
        if seats := [seat for seat, missed in self._aftermath.missed.items() if missed and not self.busy]:
            return always_at(f"coach:{seats[0]}")
        return self._strips.pointings(self.age) or super().pointings()

    def _draw_games(self, canvas: Canvas) -> None:
        games, played = self.party.games, len(self.party.results)
        places = centred_row(Box(1056, 14, 210, 68), len(games), 68, 2)
        for index, (game, box) in enumerate(zip(games, places, strict=True)):
            figures.emblem(canvas, game, box.move(0, -5 * abs(canvas.wave(4)) * (index == played)))
            if index < played and len(games) > 1:
                widgets.tick(canvas, (box.right - 12, box.bottom - 10), 26)

    def _draw_player(self, canvas: Canvas, seat: int, card: Box) -> None:
        party, has_won = self.party, seat in self._winners
        colour = colour_of(seat, self._aftermath.in_teams and not self._ranks_the_party)
        shown = 10.0 if canvas.look.calm else self.age
        feet = (card.centerx, card.y + 4 - 200 * bounce(phase(shown, 0.1 * seat, 0.6 + 0.1 * seat)))
        if has_won:
            canvas.sprite("pieces/rays", around((card.centerx, card.y - 70), 250), tint=theme.GOLD)
        widgets.panel(canvas, card, edge=colour)
        beat = canvas.look.time * 1.4 % 1 if canvas.look.liveliness == 1 else 0
        bodies.animal(
            canvas, party.seats[seat].figure, feet, 124, colour, "cheer" if has_won else "stand", beat
        )
        is_contest = len(party.seats) > 1 and (self._ranks_the_party or len(self._winners) < len(party.seats))
        if has_won and is_contest:
            canvas.sprite("pieces/trophy", around((card.centerx + 96, card.y - 36), 84))
        name = Box(card.x + 14, card.y + 22, card.width - 28, 40)
        canvas.text(self.shell.name_of(party.seats[seat]), name, 34)
        self._draw_points(canvas, seat, Box(card.x + 18, card.y + 64, card.width - 36, 50))
        body = Box(card.x + 12, card.y + 112, card.width - 24, 158)
        if self._awards:
            self._draw_award(canvas, seat, body, phase(shown - _FIRST_AWARD - _BETWEEN_AWARDS * seat, 0, 0.4))
        elif party.results:
            canvas.text(str(party.results[-1].scores[seat]), body.inflate(0, -30), 110)
        if seat in self._aftermath.outdone:
            widgets.ribbon(canvas, self.say("party.record"), (card.centerx, card.bottom - 14))
        if self._aftermath.missed.get(seat):
            self._draw_coach(canvas, seat, Box(card.x + 4, card.y - 76, 76, 70))

    def _draw_points(self, canvas: Canvas, seat: int, row: Box) -> None:
        """A star for each of the party's points, the latest round's larger. A single game has its score."""
        party = self.party
        if len(party.games) == 1 and party.results:
            canvas.text(str(party.results[0].scores[seat]), row, 50, theme.VIOLET)
        elif points := party.points[seat]:
            earlier = 0 if party.finished else party.earlier_points[seat]
            for index, place in enumerate(centred_row(row, points, 46, 0)):
                canvas.sprite(
                    "pieces/star", around(place.center, place.width * (0.6 if index < earlier else 1))
                )

    def _draw_award(self, canvas: Canvas, seat: int, box: Box, progress: float) -> None:
        award = self._awards[seat]
        with canvas.moved(by=(0, -30 * (1 - overshoot(progress))), alpha=phase(progress, 0, 0.4)):
            rosette = "gold" if award.is_best else _ROSETTES[seat]
            canvas.sprite(f"pieces/rosette-{rosette}", around((box.x + 44, box.y + 46), 92))
            canvas.text(
                award.title(self.say), Box(box.x + 90, box.y + 6, box.width - 94, 78), 30, theme.EMBER
            )
            canvas.text(award.line(self.say), Box(box.x + 4, box.y + 88, box.width - 8, 60), 23, face="body")

    def _draw_coach(self, canvas: Canvas, seat: int, box: Box) -> None:
        node = Node(
            f"coach:{seat}", box, self.say("party.coach"), partial(self._practise, seat), group="coach"
        )
        with canvas.moved(by=(0, -5 * abs(canvas.wave(4)))):
            widgets.button(canvas, node, "hint", theme.GOLD)
            widgets.count_badge(
                canvas, (box.right - 4, box.top + 4), str(len(self._aftermath.missed[seat])), 30
            )
