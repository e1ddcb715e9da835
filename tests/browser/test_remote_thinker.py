"""Searches give the same answers from another interpreter, and those need no numpy."""

import pytest

from game.catalog import GAMES
from game.journey.route_files import builtin_route
from game.journey.visit import advise as advise_on_puzzle
from game.play.game import Game, Record
from game.play.remote_thinker import RemoteThinker, SearchFailed, answer
from game.play.review import Review
from game.play.searches import advise, chance
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.play.thinker import Chore, InlineThinker, Search


class Line:
    def __init__(self):
        self.asked = []
        self.thinker = RemoteThinker(self.asked.append)

    def answer_all(self):
        while self.asked:
            found = answer(self.asked.pop())
            assert not any(name in found for name in (b"numpy", b"game.ai.arena", b"game.ai.einstein"))
            self.thinker.receive(found)

    def result(self, job):
        future = self.thinker.think(job)
        assert not future.done()
        self.answer_all()
        return future.result()


@pytest.mark.parametrize("name", [name for name in GAMES if name in ("einstein", "6", "20")])
def test_moves_hints_and_reviews_are_the_same(name):
    line, game = Line(), Game(Record(Setup(name, seats_from_levels([2, 2])), 3))
    match = game.match
    for _ in range(3):
        for job in (Search(advise, match.rules, match.state), Search(chance, match.rules, match.state)):
            assert line.result(job) == job()
        action = line.result(game.computer_job(2))
        assert action == game.computer_job(2)()
        match.play(match.seat_to_act, action)
    review = Review(game, line.thinker)
    line.answer_all()
    assert review.moments and review.moments == Review(game, InlineThinker()).moments


def test_a_puzzles_hint_is_the_same():
    puzzles = {type(puzzle): puzzle for stop in builtin_route().stops[::-1] for puzzle in stop.puzzles}
    assert len(puzzles) == 2
    for puzzle in puzzles.values():
        job = Search(advise_on_puzzle, puzzle, puzzle.start)
        assert Line().result(job) == job()


def test_a_cancelled_search_is_never_sent_and_a_failure_names_its_cause():
    line = Line()
    failing, cancelled, last = (line.thinker.think(Search(divmod, 1, by)) for by in (0, 1, 2))
    assert cancelled.cancel()
    line.thinker.receive(answer(line.asked.pop()))
    line.thinker.receive(answer(line.asked.pop()))
    assert last.result() == (0, 1) and not line.asked
    with pytest.raises(SearchFailed, match="ZeroDivisionError"):
        failing.result()


def test_a_chore_is_done_step_by_step_between_frames():
    def counting(divisor):
        yield from (0.0, 0.5)
        return 6 // divisor

    thinker = Line().thinker
    first, failing = (thinker.think(Chore(counting(divisor))) for divisor in (2, 0))
    for _ in range(3):
        assert not first.done()
        thinker.work(0)
    assert first.result() == Chore(counting(2))() == 3 and not failing.done()
    thinker.work(10)
    assert isinstance(failing.exception(), ZeroDivisionError)


def test_other_jobs_are_done_on_the_spot():
    line = Line()
    assert line.thinker.think(lambda: 7).result() == 7
    assert isinstance(line.thinker.think(lambda: 1 / 0).exception(), ZeroDivisionError) and not line.asked
