"""Embeds every synset's definition with the untouched sentence encoder. Run by rebuild.ts."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

BASE = "sentence-transformers/all-MiniLM-L12-v2"
LONGEST = 40
BATCH = 48


def of_equal_length(ids: list[list[int]]) -> Iterator[list[int]]:
    """Batches of rows that need no padding."""
    for length in range(LONGEST + 1):
        rows = [row for row, pieces in enumerate(ids) if len(pieces) == length]
        for start in range(0, len(rows), BATCH):
            yield rows[start : start + BATCH]


def embed(texts: list[str]) -> torch.Tensor:
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModel.from_pretrained(BASE, attn_implementation="eager").bfloat16()
    ids = tokenizer(texts, truncation=True, max_length=LONGEST)["input_ids"]
    vectors = torch.zeros(len(texts), model.config.hidden_size)
    for rows in of_equal_length(ids):
        states = model(torch.tensor([ids[row] for row in rows])).last_hidden_state
        vectors[rows] = states.float().mean(1)
    return torch.nn.functional.normalize(vectors, dim=1)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    work = Path(sys.argv[1])
    synsets = json.loads((work / "examples.json").read_text())["synsets"]
    torch.save(embed([synset["text"] for synset in synsets]), work / "definitions.pt")
