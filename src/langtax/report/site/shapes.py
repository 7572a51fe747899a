"""What leather lacks: marks with intervals and links, and a logarithmic scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import leather

from langtax.report.statistics import Estimate
from langtax.text import clip

ROW = 40
_MARGIN = 0.4  # of a decade: enough for two ticks around a single value
_LETTER, _LINE = 6.8, 14  # the room that a label's text takes

Across = tuple[float, float, float]  # left, right and level
Upright = tuple[float, float, float]  # position, top and bottom


class Mark(NamedTuple):
    name: str
    estimate: Estimate
    text: str
    link: str
    x: float = 0
    kind: str = ""

    @property
    def percents(self) -> tuple[float, float, float]:
        return self.estimate.low * 100, self.estimate.value * 100, self.estimate.high * 100


class Logarithmic(leather.Scale):  # type: ignore[misc]
    def __init__(self, values: Sequence[float]) -> None:
        self._low = math.log10(min(values)) - _MARGIN
        self._high = math.log10(max(values)) + _MARGIN

    def contains(self, value: float) -> bool:
        return value > 0

    def project(self, value: float, start: float, end: float) -> float:
        return start + (end - start) * (math.log10(value) - self._low) / (self._high - self._low)

    def ticks(self) -> list[float]:
        decades = self._high - self._low
        digits = (1, 2, 5) if decades < 1.7 else (1, 3) if decades < 2.5 else (1,)
        powers = range(math.floor(self._low), math.ceil(self._high), math.ceil(decades / 5))
        ticks = [digit * 10.0**power for power in powers for digit in digits]
        return [tick for tick in ticks if self._low <= math.log10(tick) <= self._high]


class _Marks(leather.Shape):  # type: ignore[misc]
    def validate_series(self, series: leather.Series) -> None:
        pass

    def to_svg(
        self,
        width: float,
        height: float,
        x_scale: leather.Scale,
        y_scale: leather.Scale,
        series: leather.Series,
        palette: object,
    ) -> Element:
        self.width, self.height, self._x_scale, self._y_scale = width, height, x_scale, y_scale
        group = Element("g")
        self.draw(group, [datum.row for datum in series.data()])
        return group

    def draw(self, group: Element, marks: list[Mark]) -> None:
        raise NotImplementedError

    def x(self, value: float) -> float:
        return float(self._x_scale.project(value, 0, self.width))

    def y(self, value: float) -> float:
        return float(self._y_scale.project(value, self.height, 0))


class Intervals(_Marks):
    """A row for each mark, with its name and its figure above the interval."""

    def draw(self, group: Element, marks: list[Mark]) -> None:
        for index, mark in enumerate(marks):
            y = self.y(len(marks) - 1 - index) + 8
            low, value, high = map(self.x, mark.percents)
            link = _link(group, mark)
            room = int(self.width / _LETTER) - len(mark.text) - 2
            _add(link, "text", x=0, y=y - 12).text = clip(mark.name, room)
            _add(link, "text", "figure end", x=self.width, y=y - 12).text = mark.text
            _add(link, "line", x1=low, x2=high, y1=y, y2=y)
            _add(link, "circle", cx=value, cy=y, r=4.5)


class Points(_Marks):
    """A dot for each mark, on its vertical interval, with a label that avoids the others."""

    def __init__(self, joined: bool) -> None:
        self._joined = joined

    def draw(self, group: Element, marks: list[Mark]) -> None:
        dots = [(self.x(mark.x), self.y(mark.percents[1])) for mark in marks]
        if self._joined:
            _add(group, "polyline", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in dots))
        taken = [(x - 5, x + 5, y) for x, y in dots]
        lines = [(self.x(m.x), self.y(m.percents[2]), self.y(m.percents[0])) for m in marks]
        for mark, (x, y) in zip(marks, dots, strict=True):
            low, _, high = map(self.y, mark.percents)
            name = clip(mark.name, 22)
            left, right, level = self._place(x, y, len(name) * _LETTER, taken, lines)
            taken.append((left, right, level))
            link = _link(group, mark)
            edge = left if left > x else right
            _add(link, "line", x1=x, x2=x, y1=low, y2=high)
            if level != y and not self._joined:
                _add(link, "line", "leader", x1=x, x2=edge, y1=y, y2=level)
            _add(link, "circle", cx=x, cy=y, r=4.5)
            _add(link, "text", "" if left > x else "end", x=edge, y=level + 4).text = name

    def _place(
        self, x: float, y: float, length: float, taken: list[Across], lines: list[Upright]
    ) -> Across:
        def awkwardness(place: Across) -> float:
            left, right, level = place
            beside = [other for a, b, other in taken if a < right and left < b]
            covered = sum(abs(other - level) < _LINE - 1 for other in beside)
            crossed = sum(left < at < right and top < level < bottom for at, top, bottom in lines)
            # A curve rises, so it is clear below and to the right of a dot.
            return 20 * covered + crossed + abs((level - y) / _LINE - self._joined)

        places = [
            (left, left + length, level)
            for step in range(8, -9, -1)
            for left in (x + 9, x - 9 - length)
            if 0 <= (level := y + step * _LINE) <= self.height
            and 0 <= left <= self.width + 12 - length
        ]
        return min(places, key=awkwardness, default=(x + 9, x + 9 + length, y))


def _link(group: Element, mark: Mark) -> Element:
    link = _add(group, "a", mark.kind, href=mark.link)
    SubElement(link, "title").text = f"{mark.name}: {mark.text}"
    return link


def _add(parent: Element, tag: str, kind: str = "", **attributes: object) -> Element:
    written = {name: str(value) for name, value in attributes.items()}
    return SubElement(parent, tag, {"class": kind, **written})
