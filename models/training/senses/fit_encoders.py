"""Fine-tunes the encoders on examples.json in the folder named. Run by rebuild.ts."""

import json
import math
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from definitions import BASE
from sense_network import SynsetEncoder, WordEncoder
from torch import Tensor
from transformers import AutoTokenizer

RATE = 2.2e-4
BATCH_TOKENS = 900
LONGEST = 80
SCALE = 20
SOURCE_WEIGHTS = {
    "semcor": 1.0,
    "held-out": 1.0,
    "example": 0.7,
    "definition": 0.6,
    "substitute": 1.3,
}
MASK = 103


@dataclass
class Target:
    pieces: list[int]
    candidates: list[int]
    right: list[bool]
    counts: list[int]
    hard: bool
    weight: float


@dataclass
class Sentence:
    ids: list[int]
    targets: list[Target]
    is_substitute: bool


@dataclass
class Stage:
    """The rate falls from the first share of RATE to the last. The other two are shares of the sentences."""

    steps: int
    first_rate: float
    last_rate: float
    tagged: float
    substitutes: float


STAGES = [Stage(3600, 1, 0.25, 1, 0), Stage(1300, 0.7, 0, 0.4, 0.9)]


def read(data: dict[str, Any]) -> tuple[list[Sentence], list[Sentence]]:
    """The sentences to learn from, and the held-out ones."""
    row = {synset["id"]: index for index, synset in enumerate(data["synsets"])}
    examples = data["examples"]
    uses = Counter(
        t["right"][0]
        for e in examples
        if e["source"] != "substitute"
        for t in e["targets"]
    )
    encoded = AutoTokenizer.from_pretrained(BASE)(
        [example["text"] for example in examples],
        truncation=True,
        max_length=LONGEST,
        return_offsets_mapping=True,
    )
    train: list[Sentence] = []
    held_out: list[Sentence] = []
    for example, ids, offsets in zip(
        examples, encoded["input_ids"], encoded["offset_mapping"], strict=True
    ):
        targets = []
        for t in example["targets"]:
            pieces = [
                i for i, (a, b) in enumerate(offsets) if b > t["start"] and a < t["end"]
            ]
            right = [candidate in t["right"] for candidate in t["candidates"]]
            if not pieces or all(right) or not any(right):
                continue
            # Learners ask about the less common words, whose senses have few uses.
            weight = min(1, (10 / max(1, uses[t["right"][0]])) ** 0.6)
            weight *= SOURCE_WEIGHTS[example["source"]]
            rows = [row[candidate] for candidate in t["candidates"]]
            targets.append(Target(pieces, rows, right, t["counts"], t["hard"], weight))
        is_substitute = example["source"] == "substitute"
        # With the word hidden, only its sentence can tell.
        if targets and is_substitute and random.random() < 0.2:
            ids = [
                MASK if i in targets[0].pieces else piece for i, piece in enumerate(ids)
            ]
        if targets:
            group = held_out if example["source"] == "held-out" else train
            group.append(Sentence(ids, targets, is_substitute))
    return train, held_out


def batches_of(sentences: list[Sentence]) -> list[list[Sentence]]:
    """Sentences of one length go together, so that little is padding."""
    batches: list[list[Sentence]] = [[]]
    for sentence in sorted(sentences, key=lambda s: len(s.ids) + 3 * random.random()):
        if len(batches[-1]) * len(sentence.ids) >= BATCH_TOKENS:
            batches.append([])
        batches[-1].append(sentence)
    random.shuffle(batches)
    return batches


def chance_of(sentence: Sentence, stage: Stage) -> float:
    """A sentence that has little to teach for its length is often skipped."""
    if sentence.is_substitute:
        # Those that open with the word are mostly definitions, which are easy.
        return stage.substitutes * (0.3 if sentence.targets[0].pieces[0] == 1 else 1)
    worth = 20 * sum(target.weight for target in sentence.targets) / len(sentence.ids)
    return stage.tagged * min(1, worth)


def endless(sentences: list[Sentence], stage: Stage) -> Iterator[list[Sentence]]:
    while True:
        yield from batches_of(
            [s for s in sentences if random.random() < chance_of(s, stage)]
        )


def padded(rows: list[list[Any]], fill: float) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [fill] * (width - len(row)) for row in rows])


def score(
    words: WordEncoder, synsets: SynsetEncoder, batch: list[Sentence]
) -> tuple[list[Target], Tensor, Tensor]:
    """The targets, their logits for every synset of the batch, and the columns of their own candidates."""
    targets = [target for sentence in batch for target in sentence.targets]
    ids = padded([sentence.ids for sentence in batch], 0)
    rows = torch.tensor([i for i, s in enumerate(batch) for _ in s.targets])
    pieces = torch.zeros(len(targets), ids.shape[1])
    for i, target in enumerate(targets):
        pieces[i, target.pieces] = 1 / len(target.pieces)
    used, columns = padded([t.candidates for t in targets], 0).unique(
        return_inverse=True
    )
    with torch.autocast("cpu", torch.bfloat16):
        word_vectors, synset_vectors = words(ids, rows, pieces), synsets(used)
    return targets, SCALE * word_vectors @ synset_vectors.float().T, columns


def log_counts(targets: list[Target]) -> Tensor:
    return padded([[math.log(n + 0.4) for n in t.counts] for t in targets], -1e4)


def loss_of(targets: list[Target], logits: Tensor, columns: Tensor) -> Tensor:
    right = padded([t.right for t in targets], False)
    own = logits.gather(1, columns)
    # With the counts given, the encoders learn what the sentence adds to them.
    among_own = (own + 0.4 * log_counts(targets)).log_softmax(1)
    among_all = own - logits.logsumexp(1, keepdim=True)
    losses = -sum(
        share * chances.masked_fill(~right, -1e4).logsumexp(1)
        for share, chances in ((1, among_own), (0.15, among_all))
    )
    weights = torch.tensor([target.weight for target in targets])
    return (weights * losses).sum() / 60


def report(
    words: WordEncoder, synsets: SynsetEncoder, held_out: list[Sentence]
) -> None:
    words.eval()
    synsets.eval()
    hits: Counter[Any] = Counter()
    total: Counter[Any] = Counter()
    for batch in batches_of(held_out):
        targets, logits, columns = score(words, synsets, batch)
        for prior in (0.01, 0.4, 0.8):
            best = (logits.gather(1, columns) + prior * log_counts(targets)).argmax(1)
            for target, index in zip(targets, best.tolist(), strict=True):
                unseen = target.counts[target.right.index(True)] == 0
                for group in ["hard", "unseen"][: target.hard * (1 + unseen)] + ["all"]:
                    hits[group, prior] += target.right[index]
                    total[group, prior] += 1
    print({key: round(hits[key] / total[key], 3) for key in sorted(total)}, flush=True)
    words.train()
    synsets.train()


def fit(
    words: WordEncoder,
    synsets: SynsetEncoder,
    batches: Iterator[list[Sentence]],
    stage: Stage,
) -> None:
    layers = words.bert.encoder.layer
    heads = [*words.word.parameters(), *words.sentence.parameters()]
    heads += [p for name, p in synsets.named_parameters() if name != "own.weight"]
    groups = [
        {"params": layer.parameters(), "lr": RATE * 0.85 ** (len(layers) - 1 - depth)}
        for depth, layer in enumerate(layers)
    ]
    optimisers = [
        torch.optim.AdamW([*groups, {"params": heads, "lr": 5e-4}], fused=True),
        torch.optim.SGD(synsets.own.parameters(), lr=0.3),
    ]

    def share(step: int) -> float:
        falling = (
            stage.first_rate + (stage.last_rate - stage.first_rate) * step / stage.steps
        )
        return min((step + 1) / 40, falling)

    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, share) for optimiser in optimisers
    ]
    for batch in islice(batches, stage.steps):
        loss_of(*score(words, synsets, batch)).backward()
        torch.nn.utils.clip_grad_norm_([*layers.parameters(), *heads], 2)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()


def main(work: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    data = json.loads((work / "examples.json").read_text())
    train, held_out = read(data)
    words = WordEncoder().train()
    synsets = SynsetEncoder(data["synsets"], torch.load(work / "definitions.pt"))
    for stage in STAGES:
        fit(words, synsets, endless(train, stage), stage)
        with torch.no_grad():
            report(words, synsets, held_out)
    torch.save([words.state_dict(), synsets.state_dict()], work / "encoders.pt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
