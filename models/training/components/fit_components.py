"""Fits the detector and exports it: fit_components.py SHOTS_FOLDER MODEL_FILE STEPS

It goes on from the checkpoint beside the shots' folder, if there is one.
"""

import random
import sys
import time
from pathlib import Path

import torch
from components_data import batch, read_shots
from components_network import Detector, export
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

# Crops and their height. Tall ones are needed, as whole pages are taller still.
BATCHES = [(8, 256), (6, 352), (6, 352), (4, 544)]
RATE = 0.004
WARM_UP = 40
COOLING_SHARE = 0.4
DECAY = 0.03
# It saves a third of the time on a CPU that has it, and is very slow on others.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def orthogonal(update: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. torch.optim.Muon takes no filters."""
    matrix = update.flatten(1) / (update.square().sum().sqrt() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.view(update.shape)


def muon_step(filters: list[Tensor], momenta: list[Tensor], rate: float) -> None:
    for weight, momentum in zip(filters, momenta):
        assert weight.grad is not None
        momentum.lerp_(weight.grad, 0.1)
        update = orthogonal(weight.grad.lerp(momentum, 0.9))
        weight.data.mul_(1 - rate * DECAY).sub_(
            update, alpha=rate * 0.2 * weight[0].numel() ** 0.5
        )


def loss_of(logits: Tensor, shares: Tensor, weights: Tensor) -> Tensor:
    """Cross entropy, and Dice's overlap for each kind, which keeps the rare kinds from being ignored."""
    chances = logits.sigmoid()
    shared = (weights * chances * shares).sum((0, 2, 3))
    whole = (weights * (chances.square() + shares.square())).sum((0, 2, 3))
    dice = 1 - (2 * shared + 200) / (whole + 200)
    return 4 * cross_entropy(logits, shares, weights) + dice.mean()


def fit(folder: Path, file: Path, steps: int) -> None:
    groups = read_shots(folder)
    detector = Detector()
    detector.to(memory_format=torch.channels_last)
    average = AveragedModel(
        detector, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True
    )
    named = dict(detector.named_parameters())
    filters: list[Tensor] = [
        named.pop(name) for name in list(named) if name.endswith(".0.weight")
    ]
    momenta = [torch.zeros_like(weight) for weight in filters]
    adam = torch.optim.AdamW(named.values(), betas=(0.9, 0.98), weight_decay=0)
    checkpoint, start = folder.with_name("checkpoint.pt"), 0
    if checkpoint.exists():
        start, state = torch.load(checkpoint)
        detector.load_state_dict(state)
    random.seed(start)
    losses = []
    for step in range(start + 1, steps + 1):
        rate = RATE * min(
            1, (step - start) / WARM_UP, (steps - step + 1) / (steps * COOLING_SHARE)
        )
        pixels, shares, weights = batch(groups, *random.choice(BATCHES))
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            logits = detector(pixels)
        loss = loss_of(logits.float(), shares, weights)
        detector.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(detector.parameters(), 2)
        adam.param_groups[0]["lr"] = 2 * rate
        adam.step()
        muon_step(filters, momenta, rate)
        average.update_parameters(detector)
        losses.append(loss.item())
        if step % 200 == 0 or step == steps:
            print(
                f"Step {step}: loss {sum(losses[-200:]) / len(losses[-200:]):.3f}, {time.process_time():.0f} s",
                flush=True,
            )
            torch.save((step, detector.state_dict()), checkpoint)
            export(average.module, file)


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    fit(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
