import pytest

from game.ai.einstein.choices import RULES, legal_choices
from game.ai.einstein.reasons import Tense, explain
from game.i18n import LANGUAGES, Translator, messages
from game.rules.einstein import parse_position

# The position, the move, its rival, the reason and the numbers in it.
CASES = [
    ("a..../...D./...../...../..... light 4", "d4e5", "d4d5", "goal", {"stone": 4}),
    ("...../...../..Ba./...../..... dark 5", "d3c3", "d3c2", "last_stone", {"stone": 1}),
    ("A..../...../...../...../....a light 6", "a5b5", None, "only_move", {"stone": 1}),
    ("....a/...../...../Bc.../..... light 2", "a2b2", "a2b3", "capture_dangerous", {"stone": 2, "other": 3}),
    ("....a/..Bc./...../...../..... light 2", "c4d4", "c4d5", "capture", {"stone": 2, "other": 3}),
    (
        "....a/..E../...../.C.../A.... light 1",
        "a1b2",
        "a1a2",
        "frees_runner",
        {"stone": 1, "other": 5, "own": 3},
    ),
    ("...../..Ab./...../.a.../..... light 1", "c4d5", "c4d4", "spares_enemy", {"stone": 1, "other": 2}),
    ("...../...../..a../.A.../..... light 1", "b2b3", "b2c2", "best_chance", {"stone": 1}),
    ("...../...../.a.../.A.../..... light 1", "b2c3", "b2c2", "closest", {"stone": 1}),
    ("...../.ab../.A.../...../..... light 1", "b3c4", "b3c3", "capture", {"stone": 1, "other": 2}),
    (".a.b./.A.../...../...../..... light 1", "b4c4", "b4c5", "best_chance", {"stone": 1}),
    ("...../...b./.a.../.A.../..... light 1", "b2c2", "b2c3", "escapes", {"stone": 1}),
    ("...../...b./...../.A.../..... light 1", "b2c2", "b2c3", "stays_safe", {"stone": 1}),
    ("a..../...../..A../...../..... light 1", "c3d4", "c3d3", "beside_goal", {"stone": 1}),
    ("....a/...../...../.C.../A.... light 1", "a1a2", "a1b2", "keeps_own", {"stone": 1, "other": 3}),
    ("....b/...../.a.../...../A.... light 1", "a1a2", "a1b1", "threatens", {"stone": 1, "other": 1}),
    ("..B../...../...../.ab../A.... light 1", "a1a2", "a1b1", "safer", {"stone": 1}),
    ("a..../..B../...../...../A.... light 1", "a1b2", "a1b1", "closer", {"stone": 1}),
    (".a.../...../...../...../.A... light 1", "b1b2", "b1c2", "lies_in_wait", {"stone": 1, "other": 1}),
]


def reason_for(text, move, rival, tense):
    position = parse_position(text)
    choices = {RULES.notate(choice.move): choice for choice in legal_choices(position)}
    return explain(position, choices[move], [choices[rival]] if rival else [], tense)


@pytest.mark.parametrize(("text", "move", "rival", "name", "values"), CASES)
def test_the_reason_names_what_the_rival_lacks(text, move, rival, name, values):
    reason = reason_for(text, move, rival, Tense.HINT)
    assert (reason.key, reason.values) == (f"einstein_advice.{name}_hint", values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_used_and_fits_one_line(language):
    reasons = [
        reason_for(text, move, rival, tense)
        for text, move, rival, *_ in CASES
        for tense in Tense
        if rival or tense != Tense.MISSED
    ]
    written = {key for key in messages(language) if key.startswith("einstein_advice.")}
    assert {reason.key for reason in reasons} == written
    assert max(len(Translator(language)(reason.key, **reason.values)) for reason in reasons) <= 55
