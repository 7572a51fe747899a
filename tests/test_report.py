import pytest

import langtax as package
from langtax.grades import Grade, Verdict
from langtax.replies import Reply
from langtax.results.records import Attempt, LanguageSheet, Marked, Outcome, Slot, TaskSheet, Turn
from langtax.results.writer import Writer

P, C, E = Verdict.PASS, Verdict.COMPILE_ERROR, Verdict.PROVIDER_ERROR


def store(langtax, verdicts, model="m", language="go", docs="full", tokens=10, usd=None):
    """`verdicts` has a list of samples for each task."""
    sheet = LanguageSheet(language, language, baseline=language != "new")
    reply = Reply("x", prompt_tokens=0, completion_tokens=tokens, usd=usd, api_ms=1000)
    with Writer(langtax.folder / "results", "test") as writer, writer.transaction():
        for number, samples in enumerate(verdicts):
            task = TaskSheet(f"{number}-task", suites=["core"], token_budget=20)
            for sample, verdict in enumerate(samples):
                slot = Slot(model, "", "", docs, 0, task.slug, language, sample)
                grade = Grade(
                    verdict,
                    f"main.x:{sample}:1: bad",
                    hidden_total=4,
                    hidden_passed=4 * (verdict is P),
                )
                writer.record(
                    Attempt(slot, "e", "", [Turn("", reply)]),
                    slot,
                    Outcome([Marked(grade)], task, sheet),
                )


def standings(langtax):
    return {each["model"]: each for each in langtax.json("report")["boards"][0]["standings"]}


def test_the_scores_table(langtax):
    store(langtax, [[P, C]], "two samples")
    store(langtax, [[P] + [C] * 199], "one in 200")
    store(langtax, [[C] * 40 + [P] * 20], "a third", usd=0.5)
    store(langtax, [[P, E] * 5], "half lost")
    found = standings(langtax)
    assert found["two samples"]["overall"]["pass_at"] == {"1": 0.5, "2": 1}
    assert found["one in 200"]["overall"]["pass_at"]["1"] == 0.005
    third = found["a third"]["overall"]
    assert third["rate"]["value"] == third["hidden_share"] == pytest.approx(1 / 3)
    assert third["per_solved"] == {"tokens": 30, "usd": 1.5, "seconds": 3}
    assert [(each["text"], each["count"]) for each in third["diagnostics"]] == [("bad", 40)]
    assert (found["half lost"]["rank"], found["half lost"]["overall"]["coverage"]) == (None, 0.5)
    assert found["two samples"]["overall"]["totals"]["usd"] is None
    text = langtax("report").stdout
    assert all(
        part in text for part in ("33%", "0.5%", "unknown", "coverage is 50%, so it has no rank")
    )


def test_tax_ties_and_saturation(langtax):
    for model, passes in (("strong", 20), ("close", 19), ("weak", 2)):
        store(langtax, [[P]] * passes + [[C]] * (20 - passes), model)
        store(langtax, [[P]] * (passes // 2) + [[C]] * (20 - passes // 2), model, "new", tokens=30)
    found = standings(langtax)
    tax = found["strong"]["languages"]["new"]["tax"]
    assert (tax["accuracy"]["value"], tax["tie"], tax["baseline"]) == (0.5, False, ["go"])
    assert (tax["cost"]["tokens"]["value"], tax["cost"]["usd"]) == (pytest.approx(6), None)
    assert found["strong"]["languages"]["new"]["over_token_budget"] == 20
    assert [(each["rank"], each["tied_with"], each["saturated"]) for each in found.values()] == [
        (1, ["close"], ["core"]),
        (1, ["strong"], ["core"]),
        (3, [], []),
    ]
    report = package.load_results(langtax.folder / "results")
    assert len(report.rows) == 120 and report.boards[0].standings[0].model == "strong"


def test_conditions_are_kept_apart_and_can_be_compared(langtax):
    store(langtax, [[P]] * 12 + [[C]] * 8, language="new")
    store(langtax, [[C]] * 3 + [[P]] * 10 + [[C]] * 7, language="new", docs="none")
    store(langtax, [[P]] * 20)
    assert len(langtax.json("report")["boards"]) == 2
    result = langtax.json("compare", "none", "full")
    assert (result["difference"]["value"], result["settled"]) == (0.1, False)
    assert result["tasks_to_settle"] > 20
    assert [each["task"] for each in result["better"]] == ["0-task", "1-task", "2-task"]
    assert [each["task"] for each in result["worse"]] == ["12-task"]
    langtax("compare", "docs=none", "docs=full", "--fail-on-regression", status=1)
    assert "B is better" in langtax("compare", "new", "go", "--fail-on-regression").stdout
    assert "did you mean 'new'" in langtax("compare", "nwe", "go", status=2).stderr
