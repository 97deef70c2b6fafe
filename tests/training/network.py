"""The network of src/steps/network.cpp."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

MEANING_WIDTH = 96
WIDTH = 128
SHEET_WIDTH = 48
HEAD_WIDTH = 128
DROPOUT = 0.15

Layer = tuple[Tensor, Tensor | None]  # weights and bias


def as_matrix(layer: Layer) -> Tensor:
    """In the shape that a model's file has."""
    weights, bias = layer
    return weights.T.clone() if bias is None else torch.cat([weights.T, bias[None]])


class Runs:
    """Runs of items that lie end to end, such as the words of sentences.

    Runs of like length are padded together, which saves most of the padding.
    """

    def __init__(self, lengths: Tensor, cuts: list[float]) -> None:
        self.owners = torch.repeat_interleave(lengths)
        starts = lengths.cumsum(0) - lengths
        groups = lengths.argsort().tensor_split([int(len(lengths) * cut) for cut in cuts])
        self.groups: list[tuple[Tensor, Tensor, Tensor]] = []  # lengths, items, which are real
        for group in filter(len, groups):
            places = torch.arange(int(lengths[group].max()))
            items = (starts[group, None] + places).clamp(max=len(self.owners) - 1)
            self.groups.append((lengths[group], items, places < lengths[group, None]))
        self.order = torch.cat([items[real] for _, items, real in self.groups]).argsort()
        self.count = len(lengths)

    def peaks(self, items: Tensor) -> Tensor:
        owners = self.owners[:, None].expand_as(items)
        empty = items.new_zeros(self.count, items.shape[1])
        return empty.scatter_reduce(0, owners, items, "amax", include_self=False)

    def thinned(self, items: Tensor, share: float = DROPOUT) -> Tensor:
        """Dropout, with one draw for a whole run."""
        kept = nn.functional.dropout(items.new_ones(self.count, items.shape[1]), share)
        return items * kept[self.owners]


class Memory(nn.Module):
    """An LSTM each way. Reversing each padded row by hand is far quicker than packing them."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.onward = nn.LSTM(inputs, width, batch_first=True)
        self.back = nn.LSTM(inputs, width, batch_first=True)
        for name, bias in self.named_parameters():
            if "bias_hh" in name:  # one bias is enough
                nn.init.zeros_(bias).requires_grad_(False)

    def forward(self, inputs: Tensor, runs: Runs) -> Tensor:
        onward: list[Tensor] = []
        back: list[Tensor] = []
        mirrored = []
        for lengths, items, real in runs.groups:
            places = torch.arange(items.shape[1])
            mirror = items.gather(1, torch.where(real, lengths[:, None] - 1 - places, places))
            for lstm, rows, outputs in ((self.onward, items, onward), (self.back, mirror, back)):
                states = lstm(nn.functional.embedding(rows, inputs))[0].flatten(0, 1)
                outputs.append(states.index_select(0, real.flatten().nonzero()[:, 0]))
            mirrored.append(mirror[real])
        back_order = torch.cat(mirrored).argsort()
        halves = [
            torch.cat(onward).index_select(0, runs.order),
            torch.cat(back).index_select(0, back_order),
        ]
        return runs.thinned(torch.cat(halves, 1))

    def layers(self) -> Iterator[Layer]:
        for lstm in (self.onward, self.back):
            on_input, on_state, bias, _ = lstm.parameters()
            yield on_input, bias
            yield on_state, None


class Head(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, HEAD_WIDTH)
        self.output = nn.Linear(HEAD_WIDTH, outputs)
        nn.init.constant_(self.output.bias, -4)  # most words say nothing

    def forward(self, words: Tensor) -> Tensor:
        hidden = torch.relu(self.hidden(words))
        with torch.autocast("cpu", enabled=False):
            scores: Tensor = self.output(hidden.float())
        return scores

    def layers(self) -> Iterator[Layer]:
        return ((layer.weight, layer.bias) for layer in (self.hidden, self.output))


class Network(nn.Module):
    def __init__(self, features: int, tags: int) -> None:
        super().__init__()
        self.meanings = nn.EmbeddingBag(features + 1, MEANING_WIDTH, mode="sum", padding_idx=0)
        nn.init.normal_(self.meanings.weight, std=0.1)
        self.lower = Memory(MEANING_WIDTH, WIDTH)
        self.across = Memory(2 * WIDTH, SHEET_WIDTH)
        self.upper = Memory(2 * WIDTH + 2 * SHEET_WIDTH, WIDTH)
        self.tags = Head(2 * WIDTH + 2 * SHEET_WIDTH, tags)
        self.twist = Head(2 * WIDTH, 1)

    def forward(self, meanings: Tensor, sentences: Runs, sheets: Runs) -> tuple[Tensor, Tensor]:
        """The tag scores and the twist score of each word."""
        first_reading = self.lower(sentences.thinned(meanings), sentences)
        settings = self.across(sentences.peaks(first_reading), sheets)
        setting = settings.index_select(0, sentences.owners)
        words = first_reading + self.upper(torch.cat([first_reading, setting], 1), sentences)
        return self.tags(torch.cat([words, setting], 1)), self.twist(words)[:, 0]

    def layers(self) -> Iterator[Layer]:
        for part in (self.lower, self.across, self.upper, self.tags, self.twist):
            yield from part.layers()

    @torch.no_grad()
    def matrices(self) -> list[Tensor]:
        """In the order and shape that the model's file has."""
        return [self.meanings.weight[1:].clone(), *map(as_matrix, self.layers())]

    @torch.no_grad()
    def start_from(self, matrices: list[Tensor], rows: Tensor) -> None:
        """`rows` places each of the first matrix's features, with 0 for one that is gone."""
        self.meanings.weight[rows[rows > 0]] = matrices[0][rows > 0]
        for (weights, bias), matrix in zip(self.layers(), matrices[1:], strict=True):
            outputs, inputs = weights.shape
            weights.copy_(matrix[:inputs, :outputs].T)
            if bias is not None:
                bias.copy_(matrix[inputs, :outputs])
