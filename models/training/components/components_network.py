"""A U-shaped network that says, for each 16 × 8 px cell of a page, how much of it lies in a box of each kind."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

KINDS = ("heading", "contents", "text", "figure", "ad")
# The picture is at half scale, and its height is a multiple of STRIDE.
WIDTH = 640
STRIDE = 32


def block(
    inputs: int,
    outputs: int,
    stride: int | tuple[int, int] = 1,
    dilation: int = 1,
    size: int = 3,
) -> nn.Sequential:
    padding = dilation * ((size - 1) // 2)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def doubled(features: Tensor) -> Tensor:
    larger: Tensor = interpolate(features, scale_factor=2)
    return larger


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Cells are wider than tall from the start, so that lines of text stay apart.
        self.patches = block(48, 24, size=1)
        self.fine = block(24, 32, (1, 2))
        self.middle = nn.ModuleList([block(32, 48, 2), block(48, 48)])
        self.coarse = nn.ModuleList([block(48, 72, 2), block(72, 72)])
        self.widest = nn.ModuleList(
            [block(72, 80, 2), block(80, 80), block(80, 80, dilation=2)]
        )
        self.rows = block(80, 80, size=1)
        self.place = nn.Parameter(torch.zeros(1, 80, 1, WIDTH // 64))
        self.narrow = nn.ModuleList(
            [block(80, 72, size=1), block(72, 48, size=1), block(48, 32, size=1)]
        )
        self.merge = nn.ModuleList([block(72, 72), block(48, 48), block(32, 24)])
        self.head = nn.Conv2d(24, len(KINDS), 1)
        nn.init.constant_(self.head.get_parameter("bias"), -3)

    def forward(self, pixels: Tensor) -> Tensor:
        """Takes bytes as pictures, rows, columns and colours. Gives log odds."""
        patches = pixels.reshape(pixels.shape[0], -1, 4, WIDTH // 4, 12)
        patches = patches.transpose(2, 3).flatten(3).permute(0, 3, 1, 2).float()
        # Most of a page is flat, so the detail within a patch is made to count for more than its lightness.
        level = patches.mean(1, keepdim=True)
        fine = self.fine(self.patches(patches - (0.85 * level + 0.15 * 128)))
        middle = self.middle[0](fine)
        middle = middle + self.middle[1](middle)
        coarse = self.coarse[0](middle)
        coarse = coarse + self.coarse[1](coarse)
        seen = self.widest[0](coarse) + self.place
        seen = seen + self.widest[1](seen)
        seen = seen + self.rows(seen.mean(3, keepdim=True))
        seen = seen + self.widest[2](seen)
        for narrow, merge, skip in zip(self.narrow, self.merge, [coarse, middle, fine]):
            seen = merge(skip + doubled(narrow(seen)))
        logits: Tensor = self.head(seen)
        return logits


def export(detector: Detector, file: Path) -> None:
    torch.onnx.export(
        nn.Sequential(detector, nn.Sigmoid()).eval(),
        (torch.zeros(1, 2 * STRIDE, WIDTH, 3, dtype=torch.uint8),),
        file,
        input_names=["pixels"],
        output_names=["shares"],
        dynamic_axes={"pixels": {1: "height"}, "shares": {2: "rows"}},
        dynamo=False,
    )
