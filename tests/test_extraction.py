import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langtax.corpus.languages import Languages
from langtax.sweep.extraction import extract
from langtax.text import fenced

KNOWN = Languages()
CODE = "x = 1\nprint(x)\n"
WITH_FENCE = 'text = """\n```\ninside\n```\n"""\nprint(text)\n'
FILES = {"zero.json": "{}\n", "src/main.0": "use lib\n", "src/lib.0": "// helpers\n"}


def extracted(reply, language="python", package=False):
    files = extract(reply, KNOWN[language], package)
    return {name: data.decode(errors="surrogatepass") for name, data in files.items()}


@pytest.mark.parametrize(
    "reply",
    [
        CODE,
        f"```sh\npython main.py\n```\n```py\n{CODE}```\n```\n1\nmuch longer sample output\n```",
        f"Use `print` or ```x``` here:\n```Python\n{CODE}```",
        f"Here it is: ```python\n{CODE}```",
        f"```python\n{CODE}```".replace("\n", "\r\n"),
        f"<think>\n```python\nprint('a long first draft')\n```\n</think>\n```python\n{CODE}```",
        f"```python\nprint('draft')\n```\n</think>\n{CODE}",
        f"A draft:\n```python\nprint('draft')\n```\nFinal:\n```python\n{CODE}```",
        f"```python\n{CODE}```\nCall it so:\n```python\nf()\n```",
        f"```\n{CODE}```",
        f"~~~python\n{CODE}~~~",
        f"```python\n{CODE}",
        f"```python\n{CODE[:-1]}```",
        f'```python title="main.py"\n{CODE}```',
        "1. Save this:\n   ```python\n   x = 1\n   print(x)\n   ```",
        f"```python\n=== ../x.py ===\n{CODE}```",
        f"=== /etc/evil.py ===\n```python\nlonger = 'than the program'\n```\n"
        f"=== main.py ===\n```python\n{CODE}```",
    ],
)
def test_the_program_is_found(reply):
    assert extracted(reply) == {"main.py": CODE}


@pytest.mark.parametrize(
    ("language", "program"),
    [
        ("python", WITH_FENCE),
        ("python", 'print("```python")\nprint("```")\n'),
        ("python", 'a = """\n```python\n1\n```\n"""\n'),
        ("python", 'print("""\n=== report.txt ===\n""")\n'),
        ("python", 'print("<think>a</think>")\n'),
        ("rust", 'fn main() {\n    let a = r#"\n```\n"#;\n    let b = \'"\';\n}\n'),
        ("go", "package main\n/*\n```\n*/\nvar a = `\n`\n"),
        ("ts", "/*\n```\nexample\n```\n*/\nconsole.log(`a`, /[\"'`]/)\n"),
    ],
)
@pytest.mark.parametrize("after", ["", "\nIt's done:\n```\n\"output\n```\n"])
def test_a_fence_or_marker_inside_the_program_is_kept(language, program, after):
    reply = f"```{language}\n{program}```{after}"
    assert extracted(reply, language) == {KNOWN[language].source: program}


@pytest.mark.parametrize(
    "reply", ["", " \n", "```python\n```", "<think>```python\n1\n```", "```sh\nls\n```"]
)
def test_no_code(reply):
    assert extracted(reply) == {}


@pytest.mark.parametrize(
    "layout",
    [
        lambda files: fenced("".join(f"=== {name} ===\n{body}\n" for name, body in files), "zero"),
        lambda files: "".join(f"=== {name} ===\n```zero\n{body}```\n" for name, body in files),
        lambda files: "".join(f"```\n=== {name} ===\n{body}```\nSo.\n" for name, body in files),
        lambda files: "".join(f"**{name}**\n\n```zero\n{body}```\n" for name, body in files),
        lambda files: "".join(f"=== {name} ===\n{body}" for name, body in files),
    ],
)
def test_a_package_has_clean_files_and_only_allowed_names(layout):
    strays = {"../x.0": "a\n", "/x.0": "b\n", "build.rs": "c\n", "src/../../y.0": "d\n"}
    assert extracted(layout((strays | FILES).items()), "zero", package=True) == FILES


PROSE = st.text(st.characters(exclude_characters="`~<=\r"), max_size=60)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    PROSE,
    st.lists(st.text(max_size=20), min_size=1, max_size=5),
    PROSE,
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_program_survives_any_prose(before, strings, after, line_end):
    program = "".join(f"print({each!r})\n" for each in strings)
    reply = f"{before}\n```python\n{program}```\n{after}".replace("\n", line_end)
    assert extracted(reply) == {"main.py": program}


PIECES = ["```", "```zero", "\n", "=== src/a.0 ===", "=== ../a.0 ===", "src/b.0", '"', "</think>"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(st.characters(), max_size=5)))
def test_any_reply_gives_only_allowed_names(pieces):
    zero = KNOWN["zero"]
    for name, body in extracted("".join(pieces), "zero", package=True).items():
        assert name == zero.source or zero.allows(name)
        assert body.strip()
