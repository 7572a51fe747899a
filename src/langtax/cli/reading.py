"""Commands that read results. None of them runs a program or calls a model."""

import sys
from pathlib import Path
from typing import Any

import click

from langtax.cli import options

_stored = options.group(options.results, options.stored, options.grading)


@click.command()
@options.group(_stored, options.as_json)
def report(as_json: bool, **flags: Any) -> None:
    """Print pass rates, costs and the language tax."""
    from langtax.cli import config, tables, terminal
    from langtax.report.summary import build_report
    from langtax.results.store import Store

    with Store(config.load(flags).results_folder) as store:
        built = build_report(store, config.selection(flags))
    if as_json:
        terminal.show_json(
            {name: getattr(built, name) for name in ("boards", "toolchains", "gradings")}
        )
    else:
        tables.show_report(built)


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--fail-on-regression", is_flag=True, help="Exit with 1 if any task is worse in B.")
@options.group(_stored, options.as_json)
def compare(a: str, b: str, fail_on_regression: bool, as_json: bool, **flags: Any) -> int:
    """Compare two models, languages, conditions or compilers, paired by task.

    A and B are names, or KEY=VALUE pairs joined by commas. The keys are model, language, docs,
    repairs, toolchain, grading and results.

    \b
      langtax compare gpt-4o gpt-5
      langtax compare docs=none docs=full -l zero
      langtax compare grading=1 grading=2 --fail-on-regression
    """
    from langtax.cli import config, tables, terminal
    from langtax.report import compare as comparing

    result = comparing.compare(config.load(flags).results_folder, a, b, config.selection(flags))
    if as_json:
        terminal.show_json(result)
    else:
        tables.show_comparison(result)
    return int(fail_on_regression and bool(result.worse))


@click.command()
@click.option(
    "--out", type=options.PATH, metavar="DIR", help="[default: site in the results folder]"
)
@click.option("--serve", is_flag=True, help="Then serve it on 127.0.0.1.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, metavar="N")
@_stored
def site(out: Path | None, serve: bool, port: int, **flags: Any) -> None:
    """Write the static site."""
    from langtax.cli import config, terminal
    from langtax.report.site.build import write_site
    from langtax.report.summary import build_report
    from langtax.results.store import Store

    with Store(config.load(flags).results_folder) as store:
        out = out or store.folder / "site"
        index = write_site(store, build_report(store, config.selection(flags)), out)
    terminal.say(str(index.resolve()))
    if serve:
        _serve(out, port)


def _serve(folder: Path, port: int) -> None:
    from contextlib import suppress
    from functools import partial
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

    from langtax.cli import terminal
    from langtax.errors import UserError

    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=folder)
        )
    except OSError as error:
        raise UserError(f"port {port}: {error.strerror}; choose another with --port") from error
    terminal.say(f"Serving at http://127.0.0.1:{server.server_port}/ until Ctrl-C")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


@click.command()
@click.option(
    "--format",
    "kind",
    type=options.OneOf("jsonl", "csv", "parquet", "agentlang"),
    default="jsonl",
    show_default=True,
)
@click.option(
    "--out", type=options.PATH, help="A file or a folder; jsonl and csv go to stdout without it."
)
@_stored
def export(kind: str, out: Path | None, **flags: Any) -> None:
    """Write the results as an open dataset, with a manifest beside it."""
    from contextlib import nullcontext

    from langtax.cli import config, terminal
    from langtax.files import replacing
    from langtax.report import export as formats
    from langtax.report.agentlang import write_agentlang
    from langtax.report.summary import build_report
    from langtax.results.dataset import manifest_beside
    from langtax.results.store import Store

    with Store(config.load(flags).results_folder) as store:
        built = build_report(store, config.selection(flags))
        if out and out.resolve() == store.path.resolve():
            raise click.UsageError(f"{out} is the store itself; give --out another path")
        if out is None and kind in ("parquet", "agentlang"):
            out = store.folder / "export"
        if out and kind == "agentlang":
            write_agentlang(store, built, out)
            formats.write_manifest(out / "manifest.json", built)
        else:
            if out and (out.is_dir() or not out.suffix):
                out = out / f"attempts.{kind}"
            manifest = None
            with replacing(out) if out else nullcontext(sys.stdout.buffer) as file:
                if kind == "jsonl":
                    manifest = formats.write_jsonl(store, built, file)
                elif kind == "csv":
                    formats.write_csv(built, file)
                else:
                    formats.write_parquet(store, built, file)
            if out:
                formats.write_manifest(manifest_beside(out), built, manifest)
    if out:
        terminal.note(f"Wrote {len(built.rows):,} attempts to {out}, with a manifest")


COMMANDS = [report, compare, site, export]
