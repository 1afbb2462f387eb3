"""The two encoders: one for a word in its sentence, one for a synset. A sense fits as well as their vectors agree."""

from typing import Any

import torch
from definitions import BASE
from torch import Tensor, nn
from torch.nn.functional import dropout, normalize
from transformers import AutoModel

WIDTH = 384
# Of twelve. The last ones sum up the sentence, and tell senses apart no better.
LAYERS = 8
CATEGORIES = 45


class WordEncoder(nn.Module):
    """The first layers of the sentence encoder, with a head on a word's pieces and on the whole sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(
            BASE,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            add_pooling_layer=False,
        )
        self.bert.encoder.layer = self.bert.encoder.layer[:LAYERS]
        self.bert.embeddings.requires_grad_(False)
        self.word = nn.Linear(WIDTH, WIDTH)
        self.sentence = nn.Linear(WIDTH, WIDTH, bias=False)
        with torch.no_grad():
            self.word.weight.copy_(torch.eye(WIDTH))
            self.word.bias.zero_()
            self.sentence.weight.copy_(0.3 * torch.eye(WIDTH))

    def forward(self, ids: Tensor, rows: Tensor, pieces: Tensor) -> Tensor:
        """A word is in sentence `rows[i]`, and `pieces[i]` spreads a weight of 1 over its pieces."""
        mask = ids > 0
        states = self.bert(ids, attention_mask=mask).last_hidden_state.float()
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        spread = torch.zeros(len(rows), *ids.shape)
        spread[torch.arange(len(rows)), rows] = pieces
        words = spread.flatten(1) @ states.flatten(0, 1)
        return normalize((self.word(words) + self.sentence(mean)[rows]).float(), dim=1)


class SynsetEncoder(nn.Module):
    """A synset's definition, adjusted by those of its neighbours and by what tagged uses show of it and its parent."""

    def __init__(self, synsets: list[dict[str, Any]], definitions: Tensor) -> None:
        super().__init__()
        row = {synset["id"]: index for index, synset in enumerate(synsets)}

        def mean_of(link: str, vectors: Tensor) -> Tensor:
            groups = [[row[other] for other in synset[link]] for synset in synsets]
            flat = torch.tensor([index for group in groups for index in group])
            starts = torch.tensor([0] + [len(group) for group in groups[:-1]]).cumsum(0)
            return normalize(nn.functional.embedding_bag(flat, vectors, starts), dim=1)

        broader = mean_of("broader", definitions)
        self.inputs = torch.cat(
            [
                definitions,
                broader,
                mean_of("broader", broader),
                mean_of("narrower", definitions),
                mean_of("related", definitions),
            ],
            dim=1,
        )
        self.categories = torch.tensor([synset["category"] for synset in synsets])
        self.parents = torch.tensor(
            [row[(synset["broader"] or [synset["id"]])[0]] for synset in synsets]
        )
        self.shares = nn.Parameter(torch.tensor([1.0, 0.2, 0.05, 0.25, 0.25]))
        self.category = nn.Embedding(CATEGORIES, WIDTH)
        self.hidden = nn.Linear(5 * WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        self.own = nn.Embedding(len(synsets), WIDTH, sparse=True)
        for weight in (self.category.weight, self.out.weight, self.own.weight):
            nn.init.zeros_(weight)

    def forward(self, rows: Tensor) -> Tensor:
        inputs = self.inputs[rows]
        category = self.category(self.categories[rows])
        blend = (inputs.view(-1, 5, WIDTH) * self.shares[:, None]).sum(1)
        hidden = nn.functional.gelu(self.hidden(8 * inputs) + 8 * category)
        # Most senses have no tagged use, so the rest must often do without theirs.
        kept = (torch.rand(len(rows), 1) > 0.3) if self.training else 0.7
        own = kept * self.own(rows) + 0.5 * self.own(self.parents[rows])
        learnt = self.out(dropout(hidden, 0.2, self.training)) / 8
        return normalize(blend + category + learnt + own, dim=1)
