"""The transformer of src/steps/examiner.cpp."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from network import Head, Runs, as_matrix

WIDTH = 768
HEAD_WIDTH = 64
PLACES = 128  # later words share the last
DROPOUT = 0.1


def linear(weights: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weights.shape[1], len(weights), device="meta")
    layer.weight, layer.bias = nn.Parameter(weights.clone()), nn.Parameter(bias.clone())
    return layer


def column_of(norm: nn.LayerNorm) -> Tensor:
    return torch.cat([norm.weight, norm.bias])[:, None]


class Part(nn.Module):
    """Widens each word into units, works on them, and adds what comes of it to the word."""

    unit_width = 1
    inputs_a_unit = 1

    def __init__(self, widen: nn.Linear, narrow: nn.Linear, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.widen, self.narrow, self.norm = widen, narrow, norm
        self.worth = torch.zeros(narrow.in_features // self.unit_width)  # of each unit

    def work(self, widened: Tensor, sentences: Runs) -> Tensor:
        return nn.functional.gelu(widened)

    def forward(self, words: Tensor, sentences: Runs) -> Tensor:
        change = self.narrow(self.work(self.widen(words), sentences))
        change = sentences.thinned(change, DROPOUT) if self.training else change
        normal: Tensor = self.norm(words + change)
        return normal

    @torch.no_grad()
    def weigh_units(self) -> None:
        """By how much the latest batch's loss would change without each."""
        weights = self.narrow.weight
        if weights.grad is not None:
            changes = (weights * weights.grad).sum(0).view(len(self.worth), -1).sum(1).abs()
            self.worth += changes

    @torch.no_grad()
    def keep(self, count: int) -> None:
        units = self.worth.topk(count).indices.sort().values
        outputs = (units[:, None] * self.unit_width + torch.arange(self.unit_width)).flatten()
        inputs = torch.cat(
            [outputs + at * self.narrow.in_features for at in range(self.inputs_a_unit)]
        )
        self.widen = linear(self.widen.weight[inputs], self.widen.bias[inputs])
        self.narrow = linear(self.narrow.weight[:, outputs], self.narrow.bias)
        self.worth = self.worth[units] / 2


class Attention(Part):
    unit_width = HEAD_WIDTH
    inputs_a_unit = 3  # a query, a key and a value

    def work(self, widened: Tensor, sentences: Runs) -> Tensor:
        mixed = []
        for _, items, real in sentences.groups:
            padded = nn.functional.embedding(items, widened).view(*items.shape, 3, -1, HEAD_WIDTH)
            queries, keys, values = padded.permute(2, 0, 3, 1, 4).float().contiguous()
            with torch.autocast("cpu", enabled=False):  # quicker than PyTorch's own attention
                likeness = queries @ keys.mT * HEAD_WIDTH**-0.5
                heeded = (likeness - 1e4 * ~real[:, None, None]).softmax(-1) @ values
            rows = heeded.transpose(1, 2).flatten(2).flatten(0, 1)
            mixed.append(rows.index_select(0, real.flatten().nonzero()[:, 0]))
        return torch.cat(mixed).index_select(0, sentences.order)


class Examiner(nn.Module):
    def __init__(self, features: int, tags: int, parts: list[Part]) -> None:
        super().__init__()
        self.meanings = nn.EmbeddingBag(features + 1, WIDTH, mode="sum", padding_idx=0)
        self.opening = nn.Parameter(torch.zeros(WIDTH))  # stands before each sentence
        self.places = nn.Embedding(PLACES, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.parts = parts
        self.registered = nn.ModuleList(parts)
        self.tags = Head(WIDTH, tags)
        self.twist = Head(WIDTH, 1)

    def forward(self, meanings: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """The tag scores and the twist score of each word."""
        sentences = Runs(lengths + 1, [0.3, 0.6, 0.85, 0.96])
        starts = (lengths + 1).cumsum(0) - lengths - 1
        places = torch.arange(len(sentences.owners)) - starts[sentences.owners]
        inner = places.nonzero()[:, 0]
        words = self.opening.expand(len(places), -1).index_copy(0, inner, meanings.float())
        words = self.norm(words + self.places(places.clamp(max=PLACES - 1)))
        for part in self.parts:
            words = part(words, sentences)
        words = words.index_select(0, inner)
        return self.tags(words), self.twist(words)[:, 0]

    @torch.no_grad()
    def matrices(self) -> Iterator[Tensor]:
        """In the order and shape that the model's file has. The tags serve training alone."""
        places = self.places.weight.clone()
        places[0] += self.opening
        yield from (self.meanings.weight[1:].clone(), places, column_of(self.norm))
        yield from map(as_matrix, self.twist.layers())
        for part in self.parts:
            yield from (as_matrix((one.weight, one.bias)) for one in (part.widen, part.narrow))
            yield column_of(part.norm)

    def prune(self, kind: type[Part], units: int, step: int) -> None:
        """Leaves about that many units in the parts of one kind, each with a multiple of `step`."""
        parts = [part for part in self.parts if type(part) is kind]
        worths = [part.worth / part.worth.square().mean().sqrt() for part in parts]
        least = torch.cat(worths).topk(units).values[-1]
        for part, worth in zip(parts, worths, strict=True):
            part.keep(max(1, round(int((worth >= least).sum()) / step)) * step)
