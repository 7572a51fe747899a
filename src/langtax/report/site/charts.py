"""The site's charts, as inline SVG. The style sheet colours them, so they follow the theme."""

import math
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, tostring

import leather
from markupsafe import Markup

from langtax.report import wording
from langtax.report.figures import Figures
from langtax.report.site.paths import Paths
from langtax.report.site.shapes import ROW, Intervals, Logarithmic, Mark, Points
from langtax.report.statistics import Estimate

MOST = 10  # models in one chart
_NARROW, _WIDE = 340, 440
_THEMED = ("fill", "stroke", "stroke-width", "font-family", "font-size")


def tax(to: Paths, language: str, title: str, models: Mapping[str, Figures]) -> Markup:
    marks = [
        Mark(
            model,
            each.tax.accuracy,
            wording.points(each.tax.accuracy) + (" tie" if each.tax.tie else ""),
            to.evidence(model, language),
            kind="tie" if each.tax.tie else "loss" if each.tax.accuracy.value > 0 else "",
        )
        for model, each in models.items()
        if each.tax
    ]
    return _intervals(f"The language tax of {title}, in points", marks[:MOST], -100)


def rates(title: str, rows: Iterable[tuple[str, Figures, str]]) -> Markup:
    """Each row is a name, its figures and a link."""
    marks = [
        Mark(name, each.rate, wording.rate(each.rate), link)
        for name, each, link in rows
        if each.rate
    ]
    return _intervals(title, marks, 0)


def cost(to: Paths, measure: str, models: Mapping[str, Figures]) -> Markup:
    """The best models whose cost is known and above zero, which a logarithmic axis needs."""
    write = wording.dollars if measure == "usd" else wording.count
    unit = "Dollars" if measure == "usd" else measure.capitalize()
    marks = [
        Mark(model, each.rate, f"{wording.rate(each.rate)} at {write(x)}", to.model(model), x)
        for model, each in models.items()
        if each.rate and (x := each.per_solved[measure])
    ][:MOST]
    if not marks:
        return Markup()
    scale = Logarithmic([mark.x for mark in marks])
    chart = _rate_chart(marks, Points(joined=False))
    chart.set_x_scale(scale)
    chart.add_x_axis(
        tick_formatter=lambda value, *_: _round(value, "$" if measure == "usd" else ""),
        name=f"{unit} per solved task (log scale)",
    )
    return _svg(chart, f"Pass rate against {unit.lower()} per solved task", _WIDE, 330)


def repairs(model: str, figures: Figures, link: str) -> Markup:
    """The report has intervals for the first turn and the last."""
    curve = [Estimate(value, value, value) for value in figures.repair_curve]
    if not (figures.first_turn and figures.rate):
        return Markup()
    curve[0], curve[-1] = figures.first_turn, figures.rate
    step = math.ceil(len(curve) / 6)
    marks = [
        Mark("" if turn % step else wording.percent(each.value), each, f"repair {turn}", link, turn)
        for turn, each in enumerate(curve)
    ]
    chart = _rate_chart(marks, Points(joined=True))
    chart.set_x_scale(leather.Ordinal(list(range(len(curve)))))
    chart.add_x_axis(list(range(0, len(curve), step)), lambda value, *_: str(value), "Repairs")
    return _svg(chart, f"Pass rate of {model} after each repair", _NARROW, 240)


def _round(value: float, sign: str) -> str:
    if value >= 1000:
        return f"{sign}{value / 1e6:g}M" if value >= 1e6 else f"{sign}{value / 1000:g}k"
    return sign + f"{value:.10f}".rstrip("0").rstrip(".")


def _rate_chart(marks: list[Mark], shape: Points) -> leather.Chart:
    chart = leather.Chart()
    series = leather.Series(marks, x=lambda mark, _: mark.x, y=lambda mark, _: mark.percents[1])
    chart.add_series(series, shape)
    chart.add_y_scale(0, 100)
    chart.add_y_axis([0, 25, 50, 75, 100], lambda value, *_: f"{value}%")
    return chart


def _intervals(title: str, marks: list[Mark], least: int) -> Markup:
    if not marks:
        return Markup()
    chart = leather.Chart()
    series = leather.Series(marks, x=lambda mark, _: mark.percents[1], y=lambda _, index: index)
    chart.add_series(series, Intervals())
    chart.add_x_scale(least, 100)
    chart.add_x_axis(
        list(range(least, 101, (100 - least) // 4)),
        lambda value, *_: (f"{value:+d}" if value else "0") if least else f"{value}%",
    )
    chart.set_y_scale(leather.Ordinal(list(range(len(marks)))))
    chart.add_y_axis(tick_formatter=lambda *_: "")
    return _svg(chart, title, _NARROW, ROW * len(marks) + 56, "chart rows")


def _svg(chart: leather.Chart, title: str, width: int, height: int, kind: str = "chart") -> Markup:
    drawing = chart.to_svg_group(width, height)
    drawing.remove(drawing.find("rect"))  # the background
    for element in drawing.iter():
        for name, value in list(element.items()):
            if name in _THEMED or not value:
                del element.attrib[name]
            elif name in ("x", "y", "x1", "x2", "y1", "y2", "cx", "cy"):
                element.set(name, f"{float(value):.1f}")
    about = {"class": kind, "role": "group", "aria-label": title}
    svg = Element("svg", about, viewBox=f"0 0 {width} {height}")
    svg.append(drawing)
    return Markup(tostring(svg, encoding="unicode"))
