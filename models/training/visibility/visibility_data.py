"""Reads what inputs.ts wrote."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from visibility_network import MASK_SHAPE, PIXEL_SHAPE

# The chance that a second look would call a page easy, for each rating. Labels near the line are the least sure.
EASY_BY_RATING = {1: 0.01, 2: 0.05, 3: 0.22, 4: 0.8, 5: 0.96}


@dataclass
class Data:
    """A look is an original or a changed copy. The first looks are the originals, in the order of `easy`."""

    pixels: Tensor
    masks: Tensor
    priors: Tensor
    # For each look. One with a single screen names it twice.
    screens: Tensor
    severities: Tensor
    original: Tensor
    harmless: Tensor
    strength: Tensor
    # For each original.
    easy: Tensor
    picture: Tensor
    # For each pair of Calista screens: both screens, and the votes for each.
    votes: Tensor


def read_data(folder: Path) -> Data:
    index = json.loads((folder / "index.json").read_text())
    pages = index["pages"]
    looks: list[dict[str, Any]] = [
        {**page, "original": at} for at, page in enumerate(pages)
    ]
    looks += [
        {**copy, "original": at}
        for at, page in enumerate(pages)
        for copy in page["copies"]
    ]
    return Data(
        pixels=torch.from_numpy(np.fromfile(folder / "pixels.bin", np.uint8)).view(
            -1, *PIXEL_SHAPE
        ),
        masks=torch.from_numpy(np.fromfile(folder / "masks.bin", np.float32)).view(
            -1, *MASK_SHAPE
        ),
        priors=torch.tensor(index["priors"]),
        screens=torch.tensor(
            [[look["screens"][0], look["screens"][-1]] for look in looks]
        ),
        severities=torch.tensor([look["severities"] for look in looks]),
        original=torch.tensor([look["original"] for look in looks]),
        harmless=torch.tensor([look.get("harmless", False) for look in looks]),
        strength=torch.tensor([look.get("strength", 0) for look in looks]),
        easy=torch.tensor([EASY_BY_RATING[page["rating"]] for page in pages]),
        picture=torch.tensor([page["picture"] for page in pages]),
        votes=torch.tensor(index["votes"]),
    )
