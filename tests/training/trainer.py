"""How a network learns from one batch of sheets."""

import numpy as np
import torch
from torch import Tensor

from examples import Corpus, Sheet
from losses import tag_loss, twist_loss
from network import MEANING_WIDTH, Network, Runs

# Some words are hidden, so that the network learns to do without them.
HIDDEN_SHARE = 0.02
RARE_HIDDEN_SHARE = 0.32
TWIST_WEIGHT = 1.5
NUDGE = 0.4  # for a whole sentence; one feature's vector is about 1.3 long


class Hiding:
    def __init__(self, corpus: Corpus) -> None:
        # Rare words are hidden most, as they are the likeliest to be unknown in a new sheet.
        rows = [s.features.ravel() for sheet in corpus.by_kind["sheet"] for s in sheet]
        uses = np.bincount(np.concatenate(rows), minlength=len(corpus.features) + 1)
        self.lexical = torch.tensor([False] + [f.startswith("word:") for f in corpus.features])
        self.shares = self.lexical * (
            HIDDEN_SHARE + RARE_HIDDEN_SHARE * 10 / torch.tensor(10 + uses)
        )

    def features_of(self, batch: list[Sheet], strength: float = 1) -> Tensor:
        features = torch.from_numpy(
            np.concatenate([s.features for sheet in batch for s in sheet.sentences])
        )
        hidden = torch.rand(len(features), 1) < strength * self.shares[features[:, :1]]
        return features * ~(hidden & self.lexical[features])


class Trainer:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.network = Network(len(corpus.features), len(corpus.roles) + len(corpus.flags))
        self.hiding = Hiding(corpus)

    def learn(self, batch: list[Sheet]) -> Tensor:
        """Sets the gradients, and gives the loss of each sentence."""
        rows = [sentence.features for sheet in batch for sentence in sheet.sentences]
        sentences = Runs(torch.tensor([len(words) for words in rows]), [0.25, 0.55, 0.8, 0.95])
        sheets = Runs(torch.tensor([len(sheet.sentences) for sheet in batch]), [0.6])
        features = self.hiding.features_of(batch)

        def learn_with(nudge: Tensor) -> Tensor:
            with torch.autocast("cpu"):  # half precision saves time
                meanings = self.network.meanings(features) + nudge
                tags, twists = self.network(meanings, sentences, sheets)
            losses = tag_loss(batch, tags, sentences.owners, self.corpus)
            losses = losses + TWIST_WEIGHT * twist_loss(batch, twists)
            torch.autograd.backward(losses.sum() / len(batch))
            return losses.detach()

        self.network.zero_grad()
        probe = torch.zeros(len(features), MEANING_WIDTH, requires_grad=True)
        losses = learn_with(probe)
        if probe.grad is not None:
            # Again, with each sentence's words moved a little the way that misleads most.
            squares = torch.zeros(len(rows)).index_add(
                0, sentences.owners, probe.grad.square().sum(1)
            )
            learn_with(NUDGE * probe.grad / (squares.sqrt() + 1e-12)[sentences.owners, None])
        return losses

    def optimisers(self) -> list[torch.optim.Optimizer]:
        """Muon is for the inner matrices alone, which it trains in fewer epochs."""
        inner: list[Tensor] = []
        others: list[Tensor] = []
        for name, weights in self.network.named_parameters():
            is_inner = "weight_" in name or name.endswith("hidden.weight")
            (inner if is_inner else others).append(weights)
        return [
            torch.optim.Muon(inner, lr=0.01, weight_decay=0.05, ns_steps=4),
            torch.optim.AdamW(others, lr=0.01, weight_decay=0.07, fused=True),
        ]
