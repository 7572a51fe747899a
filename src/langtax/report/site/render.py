"""From a page's facts to its bytes."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from langtax import text
from langtax.grades import Verdict
from langtax.report import wording
from langtax.report.site import charts, markup
from langtax.report.site.output import ASSETS, HERE, Draft
from langtax.report.site.paths import Paths


def render(draft: Draft) -> bytes:
    if not draft.template.endswith(".html"):
        return (ASSETS / draft.template).read_bytes()
    to = Paths(str(draft.facts.get("folder", ""))).seen_from(draft.path)
    page = _environment().get_template(draft.template).render(draft.facts, to=to)
    return text.printable(page).encode()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.do"],
    )
    environment.globals.update(w=wording, charts=charts, Verdict=Verdict, plural=text.plural)
    environment.filters.update(
        clip=text.clip,
        visible=text.visible,
        highlight=markup.highlight,
        line_count=markup.line_count,
        notes=markup.notes,
        differing=markup.differing,
    )
    return environment
