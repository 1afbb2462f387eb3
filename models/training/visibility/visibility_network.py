"""The visibility network. Its log odds are a constant, a term per factor and a term per screen cell."""

from pathlib import Path

import torch
from torch import Tensor, nn

PIXEL_SHAPE = (4, 200, 160)
MASK_SHAPE = (5, 25, 40)
WIDTH = 16
# Keeps a strange sight from outweighing what was measured.
CELL_LIMIT = 5


class Shapes(nn.Module):
    """One falling, piecewise linear function of severity per factor, which is 0 at severity 0."""

    def __init__(self, priors: Tensor) -> None:
        super().__init__()
        # A merit starts at half a step, and none starts above half of the usual step.
        steps = torch.stack([priors.clamp(max=1) / 2, priors, priors, priors], dim=1)
        self.priors = nn.Buffer(steps)
        self.log_change = nn.Parameter(torch.zeros_like(steps))
        self.bias = nn.Parameter(torch.zeros(1))

    def forward(self, severities: Tensor) -> Tensor:
        starts = torch.arange(-1.0, 3.0)
        ramps = (severities.unsqueeze(-1) - starts).clamp(0, 1) - (-starts).clamp(0, 1)
        return -(ramps * self.priors * self.log_change.exp()).sum(-1)

    def logit(self, severities: Tensor) -> Tensor:
        return self.bias + self.forward(severities).sum(-1)


def block(
    inputs: int, outputs: int, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation), nn.ReLU()
    )


class Eye(nn.Module):
    """Gives a term for each cell of each screen, with the component masks and without."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            nn.Conv2d(PIXEL_SHAPE[0], WIDTH, (6, 2), (4, 2), (1, 0)),
            nn.ReLU(),
            block(WIDTH, WIDTH, stride=2),
            block(WIDTH, WIDTH),
            block(WIDTH, WIDTH, dilation=3),
        )
        self.picture_head = nn.Sequential(
            nn.Conv2d(WIDTH, 32, 1), nn.ReLU(), nn.Conv2d(32, 1, 1)
        )
        self.page_head = nn.Sequential(
            nn.Conv2d(WIDTH + MASK_SHAPE[0], 32, 1), nn.ReLU(), nn.Conv2d(32, 1, 1)
        )
        self.picture_bias = nn.Parameter(torch.zeros(1))
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d) and layer.out_channels > 1:
                nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")

    def see(self, pixels: Tensor) -> Tensor:
        """The features of each screen, and last those of an empty one."""
        screens = torch.cat([pixels, torch.zeros_like(pixels[:1])])
        features: Tensor = self.trunk((screens.float() / 64).sqrt())
        return features

    def picture_map(self, features: Tensor) -> Tensor:
        return 4 * beyond_empty(self.picture_head(features))

    def page_map(self, features: Tensor, masks: Tensor) -> Tensor:
        masks = torch.cat([masks, torch.zeros_like(masks[:1])])
        cells = beyond_empty(self.page_head(torch.cat([features, masks], dim=1)))
        return CELL_LIMIT * (cells / CELL_LIMIT).tanh()


def beyond_empty(cells: Tensor) -> Tensor:
    """An empty part of a screen neither helps nor hurts."""
    return cells[:-1] - cells[-1:]


def per_cell(cells: Tensor) -> Tensor:
    """Average pooling, left as a sum of terms."""
    return cells / torch.ones_like(cells).sum()


class PageModel(nn.Module):
    def __init__(self, eye: Eye, shapes: Shapes, baseline: Shapes) -> None:
        super().__init__()
        self.eye, self.shapes, self.baseline = eye, shapes, baseline

    def forward(
        self, pixels: Tensor, masks: Tensor, severities: Tensor
    ) -> tuple[Tensor, ...]:
        cells = per_cell(self.eye.page_map(self.eye.see(pixels), masks.transpose(0, 1)))
        logit = self.shapes.logit(severities) + cells.sum()
        return logit, cells, self.shapes(severities), self.baseline.logit(severities)


class PictureModel(nn.Module):
    def __init__(self, eye: Eye) -> None:
        super().__init__()
        self.eye = eye

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        cells = per_cell(self.eye.picture_map(self.eye.see(pixels)))
        return self.eye.picture_bias + cells.sum(), cells


def export(eye: Eye, shapes: Shapes, baseline: Shapes, folder: Path) -> None:
    pixels = torch.zeros(2, *PIXEL_SHAPE, dtype=torch.uint8)
    masks = torch.zeros(MASK_SHAPE[0], 2, *MASK_SHAPE[1:])
    axes = {"pixels": {0: "screens"}, "cells": {0: "screens"}}
    torch.onnx.export(
        PageModel(eye, shapes, baseline).eval(),
        (pixels, masks, torch.zeros(len(shapes.priors))),
        folder / "page.onnx",
        input_names=["pixels", "masks", "severities"],
        output_names=["logit", "cells", "terms", "measured_logit"],
        dynamic_axes={**axes, "masks": {1: "screens"}},
        dynamo=False,
    )
    torch.onnx.export(
        PictureModel(eye).eval(),
        (pixels,),
        folder / "picture.onnx",
        input_names=["pixels"],
        output_names=["logit", "cells"],
        dynamic_axes=axes,
        dynamo=False,
    )
