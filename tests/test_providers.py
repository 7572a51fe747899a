import itertools
import json
import re

import pytest
from doubling import RIGHT, WRONG, asking, write_task
from provider import Answer, Fault, Provider

KEY = "secret-0123456789-abcdefghij"
MODELS = [
    "openai:gpt-5",
    "openai-chat:gpt-4o",
    "anthropic:claude-sonnet-4-5",
    "google:gemini-2.5-pro",
]


@pytest.fixture(autouse=True)
def task_and_keys(langtax):
    write_task(langtax)
    langtax.env |= {f"{name}_API_KEY": KEY for name in ("OPENAI", "ANTHROPIC", "GOOGLE")}


def in_turn(*answers):
    queue = itertools.chain(answers, itertools.repeat(answers[-1]))
    return lambda call: next(queue)


def stored_bytes(langtax):
    files = (path for path in (langtax.folder / "results").rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in files)


@pytest.mark.parametrize("model", MODELS)
def test_each_wire_format(langtax, model):
    odd = "\0\x1b[31m\ud800 \u2028 é 🙂"
    answers = [
        Fault(429, headers={"Retry-After": "1"}),
        Fault(503),
        Answer(RIGHT, cut=True),
        Answer(RIGHT, finish=None),
        Answer(RIGHT, reasoning=WRONG, tokens=(2000, 300), cached=1024),
        Answer(None, finish="length", tokens=(100, 64000)),
        Answer("I will not.", finish="refusal"),
        Answer(f"{odd}\n{RIGHT}"),
    ]
    with Provider(in_turn(*answers)) as provider:
        for samples in (1, 4):
            langtax(*asking(provider, model), "--samples", samples, "--concurrency", 1)
    rows = langtax.rows()
    assert [row["verdict"] for row in rows] == ["pass", "truncated", "refused", "pass"]
    assert len(provider.calls) == len(answers)
    assert provider.calls[1].at - provider.calls[0].at >= 1
    assert (rows[0]["prompt_tokens"], rows[0]["completion_tokens"]) == (2000, 300)
    assert rows[1]["completion_tokens"] == 64000
    assert 0.003 < rows[0]["usd"] < 0.01
    reply = rows[0]["conversation"][0]["reply"]
    assert (reply["text"], reply["reasoning"], reply["cached_tokens"]) == (RIGHT, WRONG, 1024)
    assert reply["provenance"]["model"].endswith("-0101")
    assert "64000" in reply["provenance"].values()
    assert rows[3]["conversation"][0]["reply"]["text"].startswith(odd)
    call = provider.calls[0]
    assert KEY in str(call.headers)
    assert "temperature" not in call.text
    assert "Print twice" in call.text and "standard library" in call.text
    if model.startswith("anthropic"):
        assert "cache_control" in call.body["system"][-1]


@pytest.mark.parametrize(
    ("model", "fault", "cause"),
    [
        (MODELS[0], Fault(401, f"Incorrect API key: {KEY}"), "rejected the API key"),
        (MODELS[1], Fault(404, "no such model", "model_not_found"), "unknown model"),
        (MODELS[1], Fault(429, "You exceeded your quota", "insufficient_quota"), "no credit"),
        (MODELS[2], Fault(400, "Your credit balance is too low"), "no credit"),
        (MODELS[3], Fault(400, "API key not valid. Please pass a valid API key."), "API key"),
    ],
)
def test_a_hopeless_call_stops_the_run_and_keeps_what_is_done(langtax, model, fault, cause):
    with Provider(in_turn(RIGHT, fault)) as provider:
        done = langtax(*asking(provider, model), "--samples", 30, "--concurrency", 1, status=2)
    assert cause in done.stderr
    assert len(provider.calls) == 2
    assert [row["verdict"] for row in langtax.rows()] == ["pass"]
    assert KEY not in done.stdout + done.stderr


def test_a_missing_key_is_named_before_any_call(langtax):
    env = {"ANTHROPIC_API_KEY": "", "ANTHROPIC_BASE_URL": ""}
    done = langtax("run", "-m", MODELS[2], "--dry-run", "-t", "900", "-l", "python", env=env)
    assert re.search(r"Estimated cost: about \$", done.stdout)
    langtax.write("langtax.toml", '[model.mine]\nid = "anthropic:x"\napi_key_env = "MY_KEY"\n')
    assert "set MY_KEY" in langtax("run", "-t", "900", "-l", "python", status=2).stderr


def test_a_lasting_fault_is_unscored_and_only_it_is_asked_again(langtax):
    write_task(langtax, "901-other")
    url_secret = "url-password-0123456789"
    broken = Fault(500, f"failed for {KEY} at http://me:{url_secret}@host/?token={url_secret}")
    with Provider(lambda call: broken if "901" in call.text else f"{KEY}\n{RIGHT}") as provider:
        provider.url = provider.url.replace("//", f"//me:{url_secret}@") + f"/v1?token={url_secret}"
        done = langtax(*asking(provider), status=1)
        assert [row["verdict"] for row in langtax.rows()] == ["pass", "provider_error"]
        assert provider.calls[0].path == f"/v1/chat/completions?token={url_secret}"
        standing = langtax.json("report")["boards"][0]["standings"][0]
        assert (standing["rank"], standing["overall"]["coverage"]) == (None, 0.5)
        assert standing["overall"]["rate"]["value"] == 1
        langtax("export", "--out", "results/all.jsonl")
        everything = stored_bytes(langtax) + (done.stdout + done.stderr).encode()
        assert KEY.encode() not in everything and url_secret.encode() not in everything
        provider.calls.clear()
        provider.respond = lambda call: RIGHT
        langtax(*asking(provider))
    assert ["901" in call.text for call in provider.calls] == [True]
    assert [row["verdict"] for row in langtax.rows()] == ["pass", "pass"]


def test_a_cap_that_the_model_refuses_is_lowered(langtax):
    def respond(call):
        too_high = call.body["max_completion_tokens"] > 16384
        return Fault(400, "max_tokens is too large: at most 16384") if too_high else RIGHT

    with Provider(respond) as provider:
        langtax(*asking(provider))
    (row,) = langtax.rows()
    assert row["conversation"][0]["reply"]["provenance"]["max_completion_tokens"] == "16000"
    assert row["usd"] is None
    assert re.search(r"\bunknown\b", langtax("report").stdout)


def test_an_oversized_prompt_or_reply_is_unscored(langtax):
    too_long = Fault(400, "The maximum context length is 100 tokens.", "context_length_exceeded")
    with Provider(in_turn(too_long, "x" * (5 << 20), "x" * (40 << 20))) as provider:
        done = langtax(*asking(provider), "--samples", 3, "--concurrency", 1, status=1)
    assert "too long for the model" in done.stdout and "over the limit" in done.stdout
    verdicts = [row["verdict"] for row in langtax.rows()]
    assert verdicts == ["prompt_too_long", "provider_error", "provider_error"]
    assert len(provider.calls) == 3


def test_concurrency_adapts_to_a_rate_limit(langtax):
    crowds = []

    def respond(call):
        crowds.append(provider.active)
        return Fault(429, seconds=0.1) if provider.active > 4 else Answer(RIGHT, seconds=0.1)

    with Provider(respond) as provider:
        langtax(*asking(provider), "--samples", 100)
    assert [row["verdict"] for row in langtax.rows()] == ["pass"] * 100
    assert max(crowds[-100:]) <= 12 < max(crowds)


def test_the_budget_holds_with_calls_in_flight_and_the_run_resumes(langtax):
    langtax.write(
        "langtax.toml", '[model."openai-chat:mock"]\nprice = {input = 0, output = 1000}\n'
    )
    with Provider(lambda call: Answer(RIGHT, tokens=(100, 400), seconds=0.1)) as provider:
        arguments = [*asking(provider), "--samples", 20, "--max-tokens", 500]
        assert "budget" in langtax(*arguments, "--budget", 3, status=1).stdout
        assert len(provider.calls) == 7 and provider.most_active > 1
        assert langtax.json("report")["boards"][0]["standings"][0]["overall"]["coverage"] == 0.35
        langtax(*arguments, "--budget", 100)
        assert len(provider.calls) == 20
        assert (
            "price" in langtax(*asking(provider, "openai-chat:x"), "--budget", 1, status=2).stderr
        )
    assert sum(row["usd"] for row in langtax.rows()) == pytest.approx(8)


def test_a_reply_cut_short_by_the_budget_is_not_held_against_the_model(langtax):
    langtax.write(
        "langtax.toml", '[model."openai-chat:mock"]\nprice = {input = 0, output = 1000}\n'
    )

    def respond(call):
        return Answer("", "length", tokens=(1, call.body["max_completion_tokens"]))

    with Provider(respond) as provider:
        langtax(*asking(provider), "--budget", 1, "--samples", 3, status=1)
    assert [call.body["max_completion_tokens"] <= 1000 for call in provider.calls] == [True]
    assert "holds no" in langtax("export", status=2).stderr


def test_models_and_conditions_from_a_file(langtax):
    with Provider(lambda call: RIGHT) as provider:
        settings = f"""
            suite = "own"
            languages = ["python"]
            docs = ["none", "full"]
            repairs = [0, 2]
            base_url = "{provider.url}"
            [model.careful]
            id = "openai:gpt-5"
            effort = "high"
            [model.warm]
            id = "openai-chat:mock"
            temperature = 0.7
            """
        langtax.write("langtax.toml", settings)
        langtax("run")
    bodies = {call.body["model"]: call.body for call in provider.calls}
    assert len(provider.calls) == 2  # Python has no manual, so the four conditions share a reply
    assert bodies["gpt-5"]["reasoning"]["effort"] == "high"
    assert bodies["mock"]["temperature"] == 0.7
    boards = langtax.json("report")["boards"]
    assert len(boards) == 4
    assert {each["model"] for each in boards[0]["standings"]} == {
        "careful (effort=high)",
        "warm (temperature=0.7)",
    }


def test_a_command_as_the_model(langtax):
    langtax.write("reply.md", RIGHT)
    langtax("run", "-m", "cmd:cat > prompt.txt; cat reply.md", "-t", 900, "-l", "python")
    assert "Print twice" in (langtax.folder / "prompt.txt").read_text()
    langtax("run", "-m", "cmd:echo oops >&2; exit 3", "-t", 900, "-l", "python", status=1)
    langtax("run", "-m", "cmd:yes", "-t", 900, "-l", "python", status=1)
    assert (
        "not found"
        in langtax("run", "-m", "cmd:no-such", "-t", 900, "-l", "python", status=2).stderr
    )
    rows = langtax.rows()
    assert [row["verdict"] for row in rows] == ["pass", "provider_error", "provider_error"]
    assert "oops" in json.dumps(rows[1]["error"]) and "over the limit" in rows[2]["headline"]
