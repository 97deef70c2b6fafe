"""The weights that the examiner's training starts from: RoBERTa's, or its own."""

import io
import pathlib
from collections.abc import Iterator

import msgpack  # type: ignore[import-untyped]
import torch
from torch import Tensor, nn

import model_file
from examiner import PLACES, WIDTH, Attention, Examiner, Part, linear
from examples import Corpus

LAYERS = 6  # the lowest of RoBERTa's twelve
SPACE = "Ġ"  # as RoBERTa's vocabulary writes it
ORDINALS = {"1": "first", "2": "second", "3": "third", "to6": "fifth"}


def layer_norm(weights: Tensor, bias: Tensor) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH)
    norm.load_state_dict({"weight": weights, "bias": bias})
    return norm


def blank(corpus: Corpus, parts: list[Part], norm: nn.LayerNorm) -> Examiner:
    examiner = Examiner(len(corpus.features), len(corpus.roles) + len(corpus.flags), parts)
    examiner.norm = norm
    nn.init.zeros_(examiner.meanings.weight)
    return examiner


def word_for(feature: str) -> str:
    """A word that stands for it, if any does."""
    kind, text = feature.split(":", 1)
    if kind == "number":
        return "1000" if text == "huge" else text.removeprefix("to")
    if kind == "ordinal":
        return ORDINALS.get(text, "tenth")
    return "" if kind != "word" else "I" if text == "i" else text


def pieces_of(word: str, vocabulary: dict[str, int]) -> Iterator[int]:
    spellings = [word] if word in ",;:.!?)" else [SPACE + word, SPACE + word.capitalize()]
    rest = next((one for one in spellings if one in vocabulary), spellings[0])
    while rest:
        length = next((n for n in range(len(rest), 0, -1) if rest[:n] in vocabulary), 0)
        if length:
            yield vocabulary[rest[:length]]
        rest = rest[max(length, 1) :]


@torch.no_grad()
def from_roberta(corpus: Corpus, pipeline: pathlib.Path) -> Examiner:
    """`pipeline` is the folder of spaCy's en_core_web_trf 3.8."""
    saved = msgpack.unpackb((pipeline / "transformer/model").read_bytes(), strict_map_key=False)
    encoder = next(a["byte_bpe_processor"] for a in saved["attrs"] if "byte_bpe_processor" in a)
    vocabulary = msgpack.unpackb(encoder)["vocab"]
    shim = msgpack.unpackb(next(one for shims in saved["shims"] for one in shims))
    state = torch.load(io.BytesIO(shim["state"]), weights_only=True)

    def layer(name: str) -> tuple[Tensor, Tensor]:
        return state[f"curated_encoder.{name}.weight"], state.get(f"curated_encoder.{name}.bias")

    kinds = [
        (Attention, "mha.input", "mha.output", "attn_output_layernorm"),
        (Part, "ffn.intermediate", "ffn.output", "ffn_output_layernorm"),
    ]
    parts = []
    for depth in range(LAYERS):
        for kind, *names in kinds:
            widen, narrow, norm = (layer(f"layers.{depth}.{name}") for name in names)
            parts.append(kind(linear(*widen), linear(*narrow), layer_norm(*norm)))
    examiner = blank(corpus, parts, layer_norm(*layer("embeddings.inner.layer_norm")))
    words, places, types = (
        layer(f"embeddings.inner.{name}_embeddings")[0]
        for name in ("word", "position", "token_type")
    )
    examiner.places.weight.copy_(places[2 : 2 + PLACES] + types)
    examiner.opening.copy_(words[vocabulary["<s>"]])
    for feature, row in corpus.rows.items():
        if pieces := list(pieces_of(word_for(feature), vocabulary)):
            examiner.meanings.weight[row] = words[pieces].mean(0)
    return examiner


@torch.no_grad()
def from_file(corpus: Corpus, model: bytes, untrained: Examiner) -> Examiner:
    """A word that `model` lacks has its meaning from `untrained`."""
    features, (meanings, places, norm, *rest) = model_file.unpacked(model)
    layers = [(matrix[:-1].T.contiguous(), matrix[-1]) for matrix in rest]
    parts = [
        (Part if at % 2 else Attention)(
            linear(*layers[first]),
            linear(*layers[first + 1]),
            layer_norm(*rest[first + 2][:, 0].chunk(2)),
        )
        for at, first in enumerate(range(2, len(rest), 3))
    ]
    examiner = blank(corpus, parts, layer_norm(*norm[:, 0].chunk(2)))
    examiner.meanings = untrained.meanings
    rows = torch.from_numpy(corpus.places_of(features))
    examiner.meanings.weight[rows[rows > 0]] = meanings[rows > 0]
    examiner.places.weight.copy_(places)
    examiner.twist.hidden = linear(*layers[0])
    examiner.twist.output = linear(*(values[:1] for values in layers[1]))
    return examiner
