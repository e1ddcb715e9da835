"""What adults are told about simulated children."""

from datetime import date

import pytest

from game.i18n import LANGUAGES, Translator
from game.learning import Attempt, Choices, Mastery, Mode, Progress, Result
from game.learning.attainment import TOPIC_SKILLS, TopicState
from game.learning.facts import ADD
from game.learning.learner import Learner
from game.learning.report import printable_page, report_of, spreadsheet
from game.learning.topics import TOPICS
from tests.support.pupils import MONDAY, counts_on_fingers, practise
from tools.benchmarks.learners.placement import PUPILS

KNOWN = (Mastery.FLUENT, Mastery.LIKELY)


def plus_facts_known(report):
    return sum(mastery in KNOWN for row in report.tables[0].rows for _, mastery in row)


def test_a_strong_child_is_credited_and_one_slip_brings_no_advice_to_practise_one_plus_nine():
    (strong, attempts), (weak, _) = practise("strong ten years", 548), practise("year 1", 548)
    assert plus_facts_known(report_of(strong)) >= 95 > plus_facts_known(report_of(weak))
    slip = Result(1, ADD, 9)
    strong.progress.record(Attempt(attempts[-1].time, slip, 9, seconds=2, mode=Mode.TRAINING))
    report = report_of(strong)
    assert report.topics[TOPICS["add_10"]] in (TopicState.SECURE, TopicState.LIKELY)
    assert all(tip.topic is None or tip.topic.top > 20 for tip in report.tips)
    assert slip not in report.worksheet


def test_small_sums_are_credited_to_a_child_who_is_secure_in_large_ones():
    topics = report_of(practise("year 3, weak at times", 150)[0]).topics
    assert {topics[TOPICS[name]] for name in ("add_10", "add_20")} <= {TopicState.LIKELY, TopicState.SECURE}


def test_a_child_who_counts_on_fingers_is_seen():
    learner, _ = practise(counts_on_fingers, 240, year=1)
    report = report_of(learner)
    assert report.topics[TOPICS["add_10"]] is TopicState.SLOW
    assert report.fact_counts[Mastery.SLOW] > report.fact_counts[Mastery.WEAK]
    slow = next(tip for tip in report.tips if tip.name == "slow")
    assert all(learner.progress.mastery(fact) is Mastery.SLOW for fact in slow.facts)


@pytest.mark.parametrize("name", ["five years", "year 1", "year 2, no times"])
def test_no_advice_or_worksheet_holds_an_operation_that_the_child_has_not_met(name):
    report = report_of(practise(name, 150)[0])
    named = [*report.worksheet, *(fact for tip in report.tips for fact in tip.facts)]
    assert len(named) >= 12 and all(set(one.skill.signs) <= set(PUPILS[name].signs) for one in named)
    assert max(one.skill.level for one in named) <= max(PUPILS[name].levels) + 1


def test_a_picked_year_earns_no_credit():
    report = report_of(Learner(Progress(), year=4))
    assert set(report.topics.values()) == {TopicState.UNCHECKED}
    assert set(report.fact_counts) == {Mastery.UNSEEN}
    assert [tip.name for tip in report.tips] == ["too_few"]


def test_too_few_answers_to_judge_by_earn_no_credit():
    report = report_of(practise("strong ten years", 9, year=4)[0])
    assert set(report.topics.values()) == {TopicState.UNCHECKED, TopicState.BEGUN}


@pytest.mark.parametrize("answers", [1, 4, 9, 25])
@pytest.mark.parametrize(
    ("name", "year"), [("five years", 0), ("year 1", None), ("year 2, no times", 2), ("year 1", 4)]
)
def test_topics_say_what_was_asked_and_only_new_ground_comes_later(name, year, answers):
    learner, attempts = practise(name, answers, year=year)
    report, asked = report_of(learner), {one.question.skill.topic for one in attempts}
    for topic, state in report.topics.items():
        is_due = TOPIC_SKILLS[topic][0].year <= (year or 0)
        assert state is not TopicState.BEGUN or topic in asked
        assert state is not TopicState.LATER or not is_due
        assert state is not TopicState.UNCHECKED or topic not in asked or not is_due
    assert all(report.topics[one.topic] is not TopicState.LATER for one in report.worksheet)


@pytest.mark.parametrize("year", [None, 0, 2, 4])
def test_mashing_proves_nothing_either_way(year):
    learner, attempts = practise(lambda question, rng: (rng.random() < 0.3, 0.4), 60, year=year)
    report = report_of(learner, date.fromtimestamp(attempts[-1].time))
    assert set(report.topics.values()) <= {TopicState.UNCHECKED, TopicState.LATER}
    assert set(report.fact_counts) == {Mastery.UNSEEN}
    assert (report.weeks[-1].known, report.weeks[-1].guesses) == (0, 60)
    assert [tip.name for tip in report.tips] == ["guessing"]
    assert len({one.question.key for one in attempts[30:]}) >= 10


def test_a_script_that_gives_no_seconds_is_still_heard():
    report = report_of(practise(lambda question, rng: (False, 0.0), 10, Choices(tables=frozenset({7})))[0])
    assert report.fact_counts[Mastery.WEAK] >= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_names_every_topic_with_its_state(language):
    say, report = Translator(language), report_of(practise("year 3, weak at times", 90)[0], date(2025, 3, 6))
    page = say.customs.lower(printable_page("Mia", report, say))
    for topic, state in report.topics.items():
        assert say.customs.lower(f"{say(topic.name_key)} <i>{say(state.name_key)}</i>") in page


def test_the_spreadsheet_keeps_the_first_releases_columns():
    gave_up = Attempt(MONDAY, Result(3, ADD, 4), 0, mode=Mode.TRAINING, choices=9, gave_up=True)
    head, row = b"".join(spreadsheet("Mia", [gave_up], Translator("en"))).decode("utf-16").splitlines()
    assert head.replace("\t", ",") == (
        "Name,Date,Time,Mode,First number,Operation,Second number,Result,Answer,Right,Try,Help,Guessed,"
        "Milliseconds,Slip"
    )
    assert row.split("\t")[4:10] == ["3", "plus", "4", "7", "", "no"] and row.count("\t") == head.count("\t")
