"""Draws an outline for draw.io and for tldraw: the question on top, and a column for each paragraph."""

import json
import math
import string
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len

from bandwise_tools.skills.makers.outline import Outline

WIDTH, GAP = 280, 44
_LETTER, _LINE, _PADDING = 10.5, 25, 18  # of tldraw's small type, which is the larger of the two
_DRAWIO_COLOURS = {
    "question": ("#dae8fc", "#6c8ebf"),
    "heading": ("#d5e8d4", "#82b366"),
    "point": ("#ffffff", "#999999"),
}
_TLDRAW_COLOURS = {"question": "blue", "heading": "green", "point": "grey"}
# The versions of the records below. A newer tldraw migrates them when it opens the file.
_TLDRAW_VERSIONS = {
    "store": 5,
    "document": 2,
    "page": 1,
    "shape": 4,
    "shape.geo": 11,
    "shape.arrow": 8,
    "binding.arrow": 1,
}


class Box(NamedTuple):
    role: str
    text: str
    x: float
    y: float
    width: float
    height: float
    parent: int | None


def _box(role: str, text: str, x: float, y: float, width: float, parent: int | None) -> Box:
    lines = math.ceil(cell_len(text) * _LETTER / (width - 2 * _PADDING))
    return Box(role, text, x, y, width, lines * _LINE + 2 * _PADDING, parent)


def lay_out(outline: Outline) -> list[Box]:
    across = len(outline.paragraphs) * (WIDTH + GAP) - GAP
    boxes = [_box("question", outline.question, across * 0.15, 0, across * 0.7, None)]
    for column, paragraph in enumerate(outline.paragraphs):
        x, y, parent = column * (WIDTH + GAP), boxes[0].height + 2 * GAP, 0
        for row, text in enumerate([paragraph.heading, *paragraph.points]):
            boxes.append(_box("point" if row else "heading", text, x, y, WIDTH, parent))
            y, parent = y + boxes[-1].height + GAP, len(boxes) - 1
    return boxes


def drawio_file(outline: Outline) -> bytes:
    """No style says html=1, so a label is shown as text."""
    file = Element("mxfile", host="Bandwise")
    root = SubElement(SubElement(SubElement(file, "diagram", id="outline", name="Outline"), "mxGraphModel"), "root")
    SubElement(root, "mxCell", id="0")
    SubElement(root, "mxCell", {"id": "1", "parent": "0"})
    for number, box in enumerate(lay_out(outline)):
        fill, stroke = _DRAWIO_COLOURS[box.role]
        style = (
            f"rounded=1;whiteSpace=wrap;spacing=10;fontSize=16;fillColor={fill};strokeColor={stroke};fontColor=#000000;"
        )
        cell = {"id": f"box{number}", "value": box.text, "style": style, "vertex": "1", "parent": "1"}
        place = {"x": box.x + GAP, "y": box.y + GAP, "width": box.width, "height": box.height}
        SubElement(
            SubElement(root, "mxCell", cell), "mxGeometry", {"as": "geometry"} | {k: f"{v:g}" for k, v in place.items()}
        )
        if box.parent is not None:
            style = "edgeStyle=orthogonalEdgeStyle;exitX=0.5;exitY=1;entryX=0.5;entryY=0;"
            ends = {"source": f"box{box.parent}", "target": f"box{number}"}
            edge = SubElement(
                root, "mxCell", {"id": f"arrow{number}", "style": style, "edge": "1", "parent": "1"} | ends
            )
            SubElement(edge, "mxGeometry", {"relative": "1", "as": "geometry"})
    return bytes(tostring(file, "utf-8", xml_declaration=True))


def _shape(name: str, shape: str, order: int, x: float, y: float, text: str, **props: object) -> dict[str, Any]:
    digits = string.digits + string.ascii_uppercase + string.ascii_lowercase
    line = {"type": "paragraph"} | ({"content": [{"type": "text", "text": text}]} if text else {})
    look = {"labelColor": "black", "dash": "solid", "size": "s", "font": "sans", "scale": 1}
    return {
        "id": f"shape:{name}", "typeName": "shape", "type": shape, "parentId": "page:page",
        "index": f"b{digits[order // 62]}{digits[order % 62]}", "x": x, "y": y, "rotation": 0, "isLocked": False,
        "opacity": 1, "meta": {}, "props": look | props | {"richText": {"type": "doc", "content": [line]}},
    }  # fmt: skip


def _arrow(number: int, start: Box, end: Box) -> list[dict[str, Any]]:
    x, y = start.x + start.width / 2, start.y + start.height
    arrow = _shape(
        f"arrow{number}", "arrow", 2 * number + 1, x, y, "", kind="arc", color="grey", fill="none", bend=0,
        arrowheadStart="none", arrowheadEnd="arrow", labelPosition=0.5, elbowMidPoint=0.5,
        start={"x": 0, "y": 0}, end={"x": end.x + end.width / 2 - x, "y": end.y - y},
    )  # fmt: skip
    bindings = [
        {
            "id": f"binding:{terminal}{number}", "typeName": "binding", "type": "arrow", "meta": {},
            "fromId": arrow["id"], "toId": f"shape:box{box}",
            "props": {
                "terminal": terminal, "normalizedAnchor": {"x": 0.5, "y": side}, "isExact": False, "isPrecise": True,
                "snap": "none",
            },
        }
        for terminal, box, side in (("start", end.parent, 1), ("end", number, 0))
    ]  # fmt: skip
    return [arrow, *bindings]


def tldraw_file(outline: Outline) -> bytes:
    records: list[dict[str, Any]] = [
        {"id": "document:document", "typeName": "document", "gridSize": 10, "name": "", "meta": {}},
        {"id": "page:page", "typeName": "page", "name": "Outline", "index": "a1", "meta": {}},
    ]
    for number, box in enumerate(boxes := lay_out(outline)):
        records.append(
            _shape(
                f"box{number}", "geo", 2 * number, box.x, box.y, box.text, geo="rectangle", w=box.width, h=box.height,
                color=_TLDRAW_COLOURS[box.role], fill="solid", align="middle", verticalAlign="middle", growY=0, url="",
            )
        )  # fmt: skip
        records += _arrow(number, boxes[box.parent], box) if box.parent is not None else []
    schema = {"schemaVersion": 2, "sequences": {f"com.tldraw.{name}": at for name, at in _TLDRAW_VERSIONS.items()}}
    return json.dumps({"tldrawFileFormatVersion": 1, "schema": schema, "records": records}, ensure_ascii=False).encode()
