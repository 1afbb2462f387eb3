"""Fits the visibility network and exports it: fit_visibility.py INPUTS_FOLDER MODEL_FOLDER"""

import random
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import softplus
from visibility_data import Data, read_data
from visibility_network import Eye, Shapes, export

STEPS = 2200
PAGES_PER_STEP = 12
COPIES_PER_STEP = 24
VOTED_PER_STEP = 8

# What each aim weighs beside agreement with the labels.
DAMAGE = 0.5
HARMLESS = 0.5
PRIOR = 0.005
QUIET_PIXELS = 0.08
SMOOTH_MAP = 0.002
VOTES = 0.3


def change_loss(data: Data, copies: Tensor, drop: Tensor) -> Tensor:
    """A damaged copy must fall below its original, further when the damage is worse. A harmless one must not move."""
    damaged = DAMAGE * softplus(0.5 + 0.5 * data.strength[copies] - drop)
    return torch.where(data.harmless[copies], HARMLESS * drop.square(), damaged).mean()


def prior_loss(shapes: Shapes) -> Tensor:
    return PRIOR * shapes.log_change.square().sum()


def copies_of(data: Data, pages: Tensor) -> Tensor:
    looks = torch.isin(data.original, pages).nonzero().flatten()
    return looks[looks >= len(data.easy)]


def fit_measurements(data: Data, pages: Tensor) -> Shapes:
    """The measurements alone: the baseline, and the start of the whole network."""
    shapes = Shapes(data.priors)
    copies = copies_of(data, pages)
    optimiser = torch.optim.Adam(shapes.parameters(), 0.05)
    for _ in range(200):
        logits = shapes.logit(data.severities)
        loss = cross_entropy(logits[pages], data.easy[pages]) + prior_loss(shapes)
        loss = loss + change_loss(
            data, copies, logits[data.original[copies]] - logits[copies]
        )
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
    return shapes


def some(items: Tensor, count: int) -> Tensor:
    return items[torch.randperm(len(items))[:count]]


def vote_loss(data: Data, screens: Tensor, logits: Tensor) -> Tensor:
    """Bradley-Terry, on the pairs among `screens`, which are sorted."""
    votes = data.votes[torch.isin(data.votes[:, :2], screens).all(dim=1)]
    first, second = logits[
        torch.searchsorted(screens, votes[:, :2].contiguous())
    ].unbind(1)
    return (
        VOTES
        * (
            votes[:, 2] * softplus(second - first)
            + votes[:, 3] * softplus(first - second)
        ).mean()
    )


def vary(pixels: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
    """Scrolls the screens, and half of the time mirrors them, as a right-to-left page is."""
    scroll = random.random()
    pixels = pixels.roll(
        (round(scroll * pixels.shape[2]), random.randint(-1, 1)), (2, 3)
    )
    masks = masks.roll(round(scroll * masks.shape[2]), 2)
    if random.random() < 0.5:
        pixels, masks = pixels.flip(3), masks.flip(3)
    return pixels.contiguous(memory_format=torch.channels_last), masks


def step_loss(data: Data, pages: Tensor, eye: Eye, shapes: Shapes) -> Tensor:
    originals = some(pages, PAGES_PER_STEP).sort().values
    copies = some(copies_of(data, originals), COPIES_PER_STEP)
    looks = torch.cat([originals, copies])
    voted = some(torch.unique(data.votes[:, :2]), VOTED_PER_STEP).sort().values
    screens = torch.cat([data.screens[looks].flatten(), data.picture[originals], voted])
    pixels, masks = vary(data.pixels[screens], data.masks[screens])
    features = eye.see(pixels)
    page_map, picture_map = eye.page_map(features, masks), eye.picture_map(features)

    sizes = [2 * len(looks), len(originals), len(voted)]
    seen = page_map.mean((1, 2, 3))[: sizes[0]].view(-1, 2).mean(1)
    page = shapes.logit(data.severities[looks]) + seen
    on_screens, on_pictures, on_voted = torch.split(
        eye.picture_bias + picture_map.mean((1, 2, 3)), sizes
    )
    picture = on_screens.view(-1, 2).mean(1)

    first = len(originals)
    parent = torch.searchsorted(originals, data.original[copies])
    easy = data.easy[originals]
    page_loss = (
        cross_entropy(page[:first], easy)
        + change_loss(data, copies, page[parent] - page[first:])
        # Whatever the measurements say, the pixels alone must not prefer a damaged copy.
        + change_loss(data, copies, 4 * (seen[parent] - seen[first:])) / 3
        + QUIET_PIXELS * seen[:first].square().mean()
        + prior_loss(shapes)
    )
    picture_loss = (
        (cross_entropy(picture[:first], easy) + cross_entropy(on_pictures, easy)) / 2
        # The copies have no labels, so the whole network's verdict stands in.
        + cross_entropy(picture[first:], page[first:].detach().sigmoid())
        + change_loss(data, copies, picture[parent] - picture[first:])
        + vote_loss(data, voted, on_voted)
    )
    return (
        page_loss
        + picture_loss
        + SMOOTH_MAP * (page_map.square().mean() + picture_map.square().mean() / 4)
    )


def fit(data: Data, pages: Tensor) -> tuple[Eye, Shapes, Shapes]:
    baseline = fit_measurements(data, pages)
    eye, shapes = Eye(), Shapes(data.priors)
    shapes.load_state_dict(baseline.state_dict())
    optimiser = torch.optim.AdamW(eye.parameters())
    optimiser.add_param_group({"params": shapes.parameters(), "weight_decay": 0})
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.006, total_steps=STEPS, pct_start=0.1
    )
    for _ in range(STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(step_loss(data, pages, eye, shapes))
        torch.nn.utils.clip_grad_norm_(eye.parameters(), 2)
        optimiser.step()
        schedule.step()
    return eye, shapes, baseline


if __name__ == "__main__":
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    everything = read_data(Path(sys.argv[1]))
    export(*fit(everything, torch.arange(len(everything.easy))), Path(sys.argv[2]))
