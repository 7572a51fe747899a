"""Write the site, or the part of it that changed."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from langtax.files import replacing
from langtax.report.site.output import Draft, Output
from langtax.report.site.pages import Site
from langtax.report.summary import Report
from langtax.results.store import Store

_ALONE = 600  # fewer pages than this do not repay the start of workers
_BATCH = 32
_WORKERS = 8  # about as many as one reader of the store can feed

Written = list[tuple[str, str]]


def write_site(store: Store, report: Report, out: Path) -> Path:
    """Returns the path of the first page."""
    site = Site(store, report)
    with Output(out) as output:
        gone = output.claim(page.path for page in site.pages())
        drafts = filter(None, map(output.draft, site.pages()))
        for written in _write_all(out, drafts):
            for path, fingerprint in written:
                output.written(path, fingerprint)
        output.remove(gone)
    return out / "index.html"


def _write_all(out: Path, drafts: Iterator[Draft]) -> Iterator[Written]:
    workers = min(len(os.sched_getaffinity(0)), _WORKERS)
    for draft in islice(drafts, _ALONE if workers > 1 else None):
        yield _write(out, [draft])
    batch = list(islice(drafts, _BATCH))
    if not batch:
        return
    # Forked workers start with the templates and lexers compiled. They never touch the store.
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _follow_parent) as pool:
        waiting: deque[Future[Written]] = deque()
        while batch:
            waiting.append(pool.submit(_write, out, batch))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
            batch = list(islice(drafts, _BATCH))
        yield from (each.result() for each in waiting)


def _follow_parent() -> None:
    """Ctrl-C is for the parent to handle, and a killed parent must leave no worker behind."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _write(out: Path, drafts: list[Draft]) -> Written:
    from langtax.report.site.render import render  # a rebuild with no change needs none of it

    for draft in drafts:
        path, content = out / draft.path, render(draft)
        if not path.is_file() or path.read_bytes() != content:
            with replacing(path) as file:
                file.write(content)
    return [(draft.path, draft.fingerprint) for draft in drafts]
