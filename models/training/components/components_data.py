"""Crops the shots that shots.ts kept, varies them, and draws their boxes on the network's cells."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from components_network import KINDS, WIDTH
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

# Width and height, in the picture's pixels. lib/visibility/detector-boxes.ts has both at twice the size.
CELL = (8, 4)
# Boxes are drawn this much smaller on each side, so that neighbours stay apart.
MARGIN = (3, 1.5)
GROUP_SHARES = {"themes": 0.58, "PDFs": 0.15, "real sites": 0.27}

Floats = NDArray[np.float32]


@dataclass
class Shot:
    pixels: NDArray[np.uint8]
    # Kind, left, top, right and bottom.
    boxes: list[tuple[int, float, float, float, float]]
    known: list[bool]


def is_seen(
    pixels: NDArray[np.uint8], left: float, top: float, right: float, bottom: float
) -> bool:
    """The DOM knows of ad slots that stayed empty. They would teach that blank paper is an ad."""
    inside = pixels[int(top) + 1 : int(bottom) - 1, int(left) + 1 : int(right) - 1, 1]
    return inside.size > 0 and int(inside.max()) - int(inside.min()) > 12


def read_shots(folder: Path) -> dict[str, list[Shot]]:
    groups: dict[str, list[Shot]] = {group: [] for group in GROUP_SHARES}
    for file in sorted(folder.glob("*.json")):
        for shot in json.loads(file.read_text()):
            boxes = [
                (
                    KINDS.index(box["kind"]),
                    box["x"] / 2,
                    box["y"] / 2,
                    (box["x"] + box["width"]) / 2,
                    (box["y"] + box["height"]) / 2,
                )
                for box in shot["components"]
            ]
            pixels = np.asarray(Image.open(shot["file"]).convert("RGB"))
            boxes = [box for box in boxes if is_seen(pixels, *box[1:])]
            known = [kind in shot["known"] for kind in KINDS]
            groups[shot["group"]].append(Shot(pixels, boxes, known))
    return groups


def covered(start: float, end: float, side: int, count: int) -> Floats:
    edges = np.arange(count, dtype=np.float32)
    shares: Floats = (
        np.minimum(edges + 1, end / side) - np.maximum(edges, start / side)
    ).clip(0, 1)
    return shares


def draw(
    boxes: list[tuple[int, float, float, float, float]], height: int
) -> tuple[Floats, Floats]:
    """Each cell's share under a box, and its weight. A small box counts as much as a large one, so its cells weigh more."""
    columns, rows = WIDTH // CELL[0], height // CELL[1]
    shares = np.zeros((len(KINDS), rows, columns), np.float32)
    weights = np.ones_like(shares)

    def cells(
        left: float, top: float, right: float, bottom: float, x: float, y: float
    ) -> Floats:
        return np.outer(
            covered(top + y, bottom - y, CELL[1], rows),
            covered(left + x, right - x, CELL[0], columns),
        )

    for kind, left, top, right, bottom in boxes:
        if bottom < 0 or top > height:
            continue
        inside = cells(left, top, right, bottom, *MARGIN)
        near = cells(left, top, right, bottom, -8, -8) > 0
        area = (right - left) * (bottom - top) / (CELL[0] * CELL[1])
        shares[kind] = np.maximum(shares[kind], inside)
        weights[kind] = np.maximum(weights[kind], near * (1 + 30 / (area + 10) ** 0.5))
        if KINDS[kind] == "heading":
            # One missed gap joins two runs of text, and both are lost.
            gap = cells(left - 16, top, left + 320, bottom, 0, -4) > 0
            text = KINDS.index("text")
            weights[text] = np.maximum(weights[text], gap * 3)
    return shares, weights


def recoloured(picture: Image.Image) -> Image.Image:
    if random.random() < 0.5:
        picture = Image.merge("RGB", random.sample(picture.split(), 3))
    if random.random() < 0.5:
        return picture
    dark, light = random.uniform(0, 70), random.uniform(215, 255)
    if random.random() < 0.25:
        dark, light = light, dark / 2
    table: list[int] = []
    for _ in range(3):
        table += (
            np.linspace(dark, max(0, light - random.uniform(0, 18)), 256)
            .astype(int)
            .tolist()
        )
    return picture.point(table)


def crop(shot: Shot, height: int) -> tuple[NDArray[np.uint8], Floats, Floats]:
    scale = random.choice([1, 1, random.uniform(0.7, 1), random.uniform(0.85, 1.25)])
    tall, wanted = len(shot.pixels), round(height / scale)
    top = max(
        0,
        min(
            tall - wanted, random.randint(-wanted // 2, max(0, tall - wanted * 3 // 4))
        ),
    )
    picture = Image.fromarray(shot.pixels[top : top + wanted])
    if scale != 1:
        size = (round(WIDTH * scale), round(picture.height * scale))
        picture = picture.resize(size, Image.Resampling.HAMMING)
    left = round((WIDTH - picture.width) * random.random()) + random.randint(-6, 6)
    red, green, blue = shot.pixels[min(tall - 1, top + wanted // 2), 0].tolist()
    canvas = Image.new("RGB", (WIDTH, height), (red, green, blue))
    canvas.paste(picture, (left, 0))
    boxes = [
        (
            kind,
            x0 * scale + left,
            (y0 - top) * scale,
            x1 * scale + left,
            (y1 - top) * scale,
        )
        for kind, x0, y0, x1, y1 in shot.boxes
    ]
    shares, weights = draw(boxes, height)
    weights[np.logical_not(shot.known)] = 0
    return np.asarray(recoloured(canvas)), shares, weights


def batch(groups: dict[str, list[Shot]], count: int, height: int) -> list[Tensor]:
    """Pixels, shares and weights."""
    names = random.choices(list(GROUP_SHARES), list(GROUP_SHARES.values()), k=count)
    crops = [crop(random.choice(groups[name]), height) for name in names]
    return [torch.from_numpy(np.stack(part)) for part in zip(*crops)]
