"""Writes the word encoder as 8-bit ONNX, and every synset's vector. Run by rebuild.ts."""

import json
import random
import sys
from pathlib import Path

import torch
from definitions import BASE, LONGEST, embed, of_equal_length
from onnxruntime.quantization import quantize_dynamic
from sense_network import WIDTH, SynsetEncoder, WordEncoder
from torch import Tensor, nn
from transformers import AutoTokenizer

DIMENSIONS = 192
MOST_PIECES = 256
TOPIC_TEXTS = 10_000


class PieceEncoder(nn.Module):
    """Gives a sentence's topic, and then a vector for each of its later pieces.

    The head is linear, so a word's vector is the sum of its pieces'.
    """

    def __init__(self, words: WordEncoder, projection: Tensor) -> None:
        super().__init__()
        self.embeddings = words.bert.embeddings
        self.layers = words.bert.encoder.layer
        self.places = (
            self.embeddings.position_embeddings.weight[:MOST_PIECES]
            + self.embeddings.token_type_embeddings.weight[0]
        ).detach()
        self.word = (words.word.weight.T @ projection).detach()
        self.bias = (words.word.bias @ projection).detach()
        self.sentence = (words.sentence.weight.T @ projection).detach()
        self.topic = nn.Linear(2 * WIDTH, DIMENSIONS)

    def read(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The last states, and the means of the first and the last."""
        first = self.embeddings.word_embeddings(ids) + self.places[: ids.shape[1]]
        states = first = self.embeddings.LayerNorm(first)
        for layer in self.layers:
            states = layer(states)
        return states, torch.cat([first, states], dim=2).mean(1, keepdim=True)

    def forward(self, ids: Tensor) -> Tensor:
        states, means = self.read(ids)
        pieces = (
            states[:, 1:] @ self.word + means[..., WIDTH:] @ self.sentence + self.bias
        )
        return torch.cat([self.topic(means), pieces], dim=1)


def ridge(inputs: Tensor, outputs: Tensor, strength: float) -> Tensor:
    inputs, outputs = inputs - inputs.mean(0), outputs - outputs.mean(0)
    gram = inputs.T @ inputs
    penalty = strength * gram.diag().mean() * torch.eye(len(gram))
    return torch.linalg.solve(gram + penalty, inputs.T @ outputs)


def fit_topic(encoder: PieceEncoder, texts: list[str], to_synsets: Tensor) -> None:
    """Fine-tuning blurs what a sentence is about. This head recovers the untouched encoder's view of that."""
    ids = AutoTokenizer.from_pretrained(BASE)(
        texts, truncation=True, max_length=LONGEST
    )["input_ids"]
    means = torch.zeros(len(texts), 2 * WIDTH)
    for rows in of_equal_length(ids):
        with torch.autocast("cpu", torch.bfloat16):
            means[rows] = encoder.read(torch.tensor([ids[row] for row in rows]))[1][
                :, 0
            ].float()
    weights = ridge(means, embed(texts) @ to_synsets, 0.03)
    encoder.topic.weight.copy_(weights.T)
    encoder.topic.bias.copy_(-means.mean(0) @ weights)


def projection_for(vectors: Tensor) -> Tensor:
    """The main directions, turned at random so that one 8-bit scale suits them all."""
    main = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -DIMENSIONS:]
    return main @ torch.linalg.qr(torch.randn(DIMENSIONS, DIMENSIONS)).Q


def main(work: Path, folder: Path) -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    torch.manual_seed(0)
    data = json.loads((work / "examples.json").read_text())
    listed, definitions = data["synsets"], torch.load(work / "definitions.pt")
    words = WordEncoder().eval()
    synsets = SynsetEncoder(listed, definitions).eval()
    for network, state in zip(
        (words, synsets), torch.load(work / "encoders.pt"), strict=True
    ):
        network.load_state_dict(state)

    vectors = torch.cat(
        [synsets(rows) for rows in torch.arange(len(listed)).split(999)]
    )
    projection = projection_for(vectors)
    (vectors @ projection).numpy().tofile(work / "synsets.f32")

    encoder = PieceEncoder(words, projection).eval()
    texts = [
        e["text"] for e in data["examples"] if e["source"] in ("semcor", "definition")
    ]
    to_synsets = ridge(vectors @ projection, definitions, 0.01).T
    fit_topic(encoder, random.Random(0).sample(texts, TOPIC_TEXTS), to_synsets)

    torch.onnx.export(
        encoder,
        (torch.tensor([[101, 2000, 102]]),),
        work / "encoder.onnx",
        input_names=["ids"],
        output_names=["vectors"],
        dynamic_axes={"ids": {1: "pieces"}, "vectors": {1: "pieces"}},
        opset_version=17,
        dynamo=False,
    )
    # Seven bits a weight, because sums of eight overflow on processors without VNNI.
    quantize_dynamic(
        work / "encoder.onnx",
        folder / "encoder.onnx",
        op_types_to_quantize=["MatMul", "Gather"],
        per_channel=True,
        reduce_range=True,
    )
    AutoTokenizer.from_pretrained(BASE).save_pretrained(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
