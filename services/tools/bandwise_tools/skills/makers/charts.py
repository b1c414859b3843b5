"""Draws figures as a line graph, a bar chart or a pie chart, in SVG."""

import math
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len

from bandwise_tools.skills.makers.figures import Figures

Kind = Literal["line", "bar", "pie"]
WIDTH, LEFT, RIGHT, TOP, BOTTOM = 820, 90, 790, 70, 400
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#8c564b")
_DASHES = ("none", "9 5", "2 5", "12 4 2 4")  # so that lines differ on a photocopy too


def written(value: float) -> str:
    return f"{value:,.10g}" if abs(value) < 1e9 else f"{value:,.0f}"


def fits_a_pie(figures: Figures) -> bool:
    values = [value or 0 for line in figures.series.values() for value in line]
    return len(figures.series) == 1 and len(values) <= len(_COLOURS) and min(values) >= 0 and sum(values) > 0


def _add(svg: Element, tag: str, text: str | None = None, **attributes: object) -> None:
    named = {name.replace("_", "-"): f"{v:.1f}" if isinstance(v, float) else str(v) for name, v in attributes.items()}
    SubElement(svg, tag, named).text = text


def _ticks(values: list[float]) -> list[float]:
    low, high = min(0, *values), max(0, *values)
    rough = (high - low or 1) / 6
    step = next(size for each in (1, 2, 5, 10) if (size := each * 10 ** math.floor(math.log10(rough))) >= rough)
    return [
        step * at for at in range(math.floor(low / step), max(math.ceil(high / step), math.floor(low / step) + 1) + 1)
    ]


def _plot(svg: Element, figures: Figures, kind: Kind, unit: str) -> int:
    """Returns where the labels under the axis end."""
    ticks = _ticks([value for line in figures.series.values() for value in line if value is not None])
    slot = (RIGHT - LEFT) / len(figures.points)

    def height(value: float) -> float:
        return BOTTOM - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (BOTTOM - TOP)

    _add(svg, "text", unit, x=20, y=TOP - 16)
    for tick in ticks:
        _add(svg, "line", x1=LEFT, x2=RIGHT, y1=height(tick), y2=height(tick), stroke="#ddd" if tick else "#222")
        _add(svg, "text", written(tick), x=LEFT - 8, y=height(tick) + 5, text_anchor="end")
    longest = 8 * max(map(cell_len, figures.points))  # a Chinese character is twice as wide
    for at, point in enumerate(figures.points):
        x = LEFT + slot * (at + 0.5)
        slanted = {"text_anchor": "end", "transform": f"rotate(-60 {x:.1f} {BOTTOM + 18})"}
        _add(svg, "text", point, x=x, y=BOTTOM + 22, **(slanted if longest > slot else {"text_anchor": "middle"}))
    for order, (line, colour) in enumerate(zip(figures.series.values(), _COLOURS, strict=False)):
        places = [(LEFT + slot * (at + 0.5), height(value)) for at, value in enumerate(line) if value is not None]
        bar = slot * 0.76 / len(figures.series)
        if kind == "line":
            through = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
            _add(
                svg,
                "polyline",
                points=through,
                fill="none",
                stroke=colour,
                stroke_width=3,
                stroke_dasharray=_DASHES[order % 4],
            )
        for x, y in places:
            if kind == "line":
                _add(svg, "circle", cx=x, cy=y, r=4, fill=colour)
            else:
                left, top = x - slot * 0.38 + order * bar, min(y, height(0))
                _add(svg, "rect", x=left, y=top, width=bar * 0.94, height=abs(y - height(0)), fill=colour)
    return BOTTOM + 30 + (longest if longest > slot else 0)


def _pie(svg: Element, values: list[float]) -> int:
    def at(share: float, radius: float) -> tuple[float, float]:
        return WIDTH / 2 + radius * math.sin(share * math.tau), 245 - radius * math.cos(share * math.tau)

    done = 0.0
    for value, colour in zip(values, _COLOURS, strict=False):
        share = min(value / sum(values), 0.9999)
        (x0, y0), (x1, y1), (x, y) = at(done, 160), at(done + share, 160), at(done + share / 2, 188)
        outline = f"M{WIDTH / 2},245 L{x0:.2f},{y0:.2f} A160,160 0 {int(share > 0.5)} 1 {x1:.2f},{y1:.2f} Z"
        _add(svg, "path", d=outline, fill=colour, stroke="#fff")
        _add(svg, "text", written(value), x=x, y=y + 5, text_anchor="middle")
        done += share
    return BOTTOM + 45


def chart_svg(figures: Figures, kind: Kind, title: str, unit: str) -> bytes:
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif", "font-size": "14"})
    _add(svg, "title", title)
    _add(svg, "rect", width="100%", height="100%", fill="#fff")
    heading = f"{title} ({unit})" if kind == "pie" and unit not in title else title
    size = min(18, 1400 // max(cell_len(heading), 1))
    _add(svg, "text", heading, x=WIDTH // 2, y=30, text_anchor="middle", font_size=size, font_weight="bold")
    first = [value or 0 for value in next(iter(figures.series.values()))]
    x, y = LEFT, 20 + (_pie(svg, first) if kind == "pie" else _plot(svg, figures, kind, unit))
    for name, colour in zip(figures.points if kind == "pie" else figures.series, _COLOURS, strict=False):
        room = 44 + 8 * cell_len(name)
        x, y = (LEFT, y + 24) if x + room > WIDTH else (x, y)
        _add(svg, "rect", x=x, y=y - 12, width=14, height=14, fill=colour)
        _add(svg, "text", name, x=x + 20, y=y)
        x += room
    svg.attrib |= {"viewBox": f"0 0 {WIDTH} {y + 24}", "width": str(WIDTH), "height": str(y + 24)}
    return bytes(tostring(svg, "utf-8", xml_declaration=True))
