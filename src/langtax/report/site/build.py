"""Write the site."""

from html import escape
from pathlib import Path

from langtax.files import replacing
from langtax.report import wording
from langtax.report.summary import Report
from langtax.results.store import Store
from langtax.text import printable


def write_site(store: Store, report: Report, out: Path) -> Path:
    parts = ['<!doctype html><meta charset="utf-8"><title>langtax</title>']
    for board in report.boards:
        parts.append(f"<h2>{escape(board.label)}</h2>")
        parts += [
            f"<p>{escape(each.model)}: {wording.rate(each.overall.rate)}</p>"
            for each in board.standings
        ]
    with replacing(out / "index.html") as file:
        file.write(printable("\n".join(parts)).encode())
    return out / "index.html"
