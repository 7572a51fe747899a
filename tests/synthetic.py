"""Results made without a model or a compiler, for tests of what reads them."""

import random
from functools import cache
from itertools import product

from langtax.grades import Failure, Grade, Verdict
from langtax.replies import Reply
from langtax.results.records import Attempt, LanguageSheet, Marked, Outcome, Slot, TaskSheet, Turn
from langtax.results.writer import Writer

HOSTILE = (
    '<script>document.title="owned"</script><img src=x onerror=alert(1)> "\'</title></pre>'
    " **bold** [link](javascript:alert(1)) {{ 7*7 }} \x1b[31m \u202e =1+1"
)
MANUAL = "".join(f"Rule {number} of the manual: keep things simple.\n" for number in range(1200))
PROGRAM = "# Sum the lines.\ndef total(lines):\n" + '    print("sum", len(lines) + 1)\n' * 20
LANGUAGES = {
    name: LanguageSheet(
        name,
        title,
        lexer,
        order,
        name != "newt",
        name,
        f"{title} 1.0",
        name,
        "a test",
        run="./main",
    )
    for order, (name, title, lexer) in enumerate(
        [("newt", "Newt", ""), ("python", "Python", "python"), ("go", "Go", "go")], 1
    )
}
GRADES = {
    "pass": Grade(
        Verdict.PASS, cases_passed=12, hidden_passed=9, hidden_total=9, program_bytes=700
    ),
    "compile_error": Grade(
        Verdict.COMPILE_ERROR,
        "main:3:8 expected a block",
        "syntax",
        "main:3:8 expected a block\n  help: add braces",
        hidden_total=9,
    ),
    "wrong_output": Grade(
        Verdict.WRONG_OUTPUT,
        'expected "3 4\\n", got "3 4 \\n"',
        failure=Failure("example-1", True, Verdict.WRONG_OUTPUT, "1 2\\n", 4, "3 4\\n", "3 4 \\n"),
        cases_passed=4,
        hidden_passed=3,
        hidden_total=9,
    ),
}


@cache
def task(number, holdout=""):
    return TaskSheet(
        f"{number:03}-sum-lines",
        f"Sum the lines, part {number}",
        "Add up the numbers on each line.",
        ["core"],
        "easy",
        ["parsing"],
        version=f"v{number}{holdout}",
        holdout=holdout,
        time_limit_ms=5000,
        token_budget=1600,
        public_cases=3,
        hidden_cases=9,
        wrong_programs=4,
        notes="## Algorithm\n\nAdd *each* number.\n\n| a | b |\n| - | -: |\n| 1 | 2 |\n",
        notes_path=f"corpus/core/{number:03}-sum-lines/notes.md",
        references={name: {f"main.{name}": PROGRAM} for name in LANGUAGES},
    )


def record(store, model, sheet, language, grades, *, text=PROGRAM, usd=0.002, **where):
    """One attempt with a turn for each scored grade. `where` may set other fields of its slot."""
    published = where.pop("published", None)
    defaults = {"variant": "", "prompts": "", "docs": "full", "repairs": 0, "sample": 0}
    slot = Slot(model=model, task=sheet.slug, language=language.name, **defaults | where)
    has_manual = slot.docs != "none" and not language.baseline
    system = f"<manual>\n{MANUAL}</manual>\n\n" * has_manual + f"You write {language.title}."
    opening = f"# {sheet.title}\n\nPrint each sum.\n\n## In {language.title}\n\nUse one block."
    prompts = [opening, *(f"That failed: {grade.headline}" for grade in grades)]
    reply = Reply(
        f"```\n{text}```",
        prompt_tokens=len(system + opening) // 4,
        completion_tokens=300 + 40 * len(model),
        usd=usd,
        api_ms=2500,
        provenance={"model": model},
    )
    scored = [grade for grade in grades if grade.verdict.scored]
    turns = [Turn(prompt, reply) for prompt in prompts[: len(scored)]]
    unanswered, error = ("", None) if scored == grades else (prompts[len(scored)], grades[-1])
    marks = [Marked(grade, {"main": text} if grade.verdict.scored else {}) for grade in grades]
    attempt = Attempt(slot, slot.key, system, turns, unanswered, error, published)
    store.record(attempt, slot, Outcome(marks, sheet, language))


def sweep(folder, models, tasks=4, samples=1, holdout="", **where):
    """Earlier models do better, as do baseline languages, and any language with its manual."""
    with Writer(folder, "run") as store, store.transaction():
        everything = product(enumerate(models), range(tasks), LANGUAGES.values(), range(samples))
        for (place, model), number, language, sample in everything:
            luck = random.Random(f"{model} {number} {language.name} {sample}")
            ease = 1 if language.baseline else 0.2 if where.get("docs") == "none" else 0.6
            grades = []
            while len(grades) <= where.get("repairs", 0) and GRADES["pass"] not in grades:
                passes = luck.random() < ease * (0.9 - 0.6 * place / len(models))
                grades.append(GRADES["pass" if passes else luck.choice(list(GRADES)[1:])])
            usd = None if model.startswith("cmd:") else 0.02 / (1 + place) ** 2
            sheet = task(number, holdout)
            record(store, model, sheet, language, grades, usd=usd, sample=sample, **where)


def varied(folder):
    """Five conditions, with every kind of gap that results can have."""
    models = ["lab:large", "lab:medium", "cmd:./small"]
    sweep(folder, models, tasks=6, samples=2)
    sweep(folder, models, docs="none")
    sweep(folder, models[:2], repairs=2)
    sweep(folder, models[:1], holdout="3f9a", docs="short")
    with Writer(folder, "import") as store:
        busy = Grade(Verdict.PROVIDER_ERROR, "429: too many requests")
        record(store, "lab:busy", task(0), LANGUAGES["go"], [busy])
        record(
            store, "lab:busy", task(0), LANGUAGES["go"], [GRADES["wrong_output"], busy], repairs=2
        )
        absent, missing = LanguageSheet("ada", "Ada"), Grade(Verdict.UNAVAILABLE, "no compiler")
        slot = Slot(models[0], "", "", "none", 0, task(0).slug, "ada", 0)
        outcome = Outcome([Marked(missing)], task(0), absent)
        store.record(Attempt(slot, "", "", [], error=missing), slot, outcome)

        original = {"prompts": "agentlang", "docs": "none", "published": True}
        record(store, "old", task(0), LANGUAGES["go"], [GRADES["wrong_output"]], **original)
        slot = Slot("old", "", "agentlang", "none", 0, "099-unknown", "go", 0)
        attempt = Attempt(slot, "", "", [Turn("Do it.", Reply("Done."))], published_pass=False)
        sheets = TaskSheet(slot.task), LanguageSheet("go", "Go")
        store.record(attempt, slot, Outcome([Marked(Grade(Verdict.UNGRADED))], *sheets))


def hostile(folder):
    """HOSTILE in every field that a model, a program or an import can fill."""
    bad, worse = HOSTILE, f"{HOSTILE} \ud800\x00"
    notes = f"{bad}\n\n![picture](https://example.invalid/a.png) [near](cases.py)"
    texts = {"title": bad, "summary": bad, "difficulty": bad, "corpus": bad, "notes_path": bad}
    sheet = TaskSheet(
        f"../{bad}", version=bad, tags=[bad], notes=notes, references={bad: {bad: worse}}, **texts
    )
    language = LanguageSheet(bad, bad, "html", 9, True, bad + "2", bad, bad, bad, False, bad, bad)
    failure = Failure(bad, True, Verdict.RUNTIME_ERROR, bad, 9, bad, worse, 0, worse, worse)
    grade = Grade(Verdict.RUNTIME_ERROR, worse, bad, worse, worse, failure, failure)
    with Writer(folder, bad) as store:
        for model in (bad, "../../escape", "/tmp/escape", "..", "Twin", "twin"):
            record(store, model, sheet, language, [grade, grade], text=worse, repairs=1)
            record(store, model, sheet, LANGUAGES["go"], [GRADES["pass"]], text=worse, repairs=1)
