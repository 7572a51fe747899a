"""Write the site."""

from pathlib import Path

from langtax.report.summary import Report
from langtax.results.store import Store


def write_site(store: Store, report: Report, out: Path) -> Path:
    raise NotImplementedError
