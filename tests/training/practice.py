"""Chooses what to train on next. Most sheets are soon read rightly, and then teach little."""

import numpy as np
import numpy.typing as npt

from examples import Sheet

SHOWN_SHARE = 0.3
HARDEST = 1.0  # so that a wrong label is not shown more than any other hard sentence
EASIEST = 0.02  # so that nothing is left out for good
MEMORY = 0.6  # one lucky draw of dropout does not make a sentence easy


class Practice:
    def __init__(self, sentences: int, seed: int) -> None:
        self.losses = np.full(sentences, np.nan)
        self.chance = np.random.default_rng(seed)

    def choose(self, sheets: list[Sheet], evenly: bool) -> list[Sheet]:
        """A share of the sheets in random order, drawn evenly or by their latest losses."""
        losses = [sum(self.losses[s.origin] for s in sheet.sentences) for sheet in sheets]
        weights = np.ones(len(sheets)) if evenly else np.fmin(losses, HARDEST) + EASIEST
        return [sheets[at] for at in self.draw(weights, int(len(sheets) * SHOWN_SHARE))]

    def draw(self, weights: npt.NDArray[np.float64], count: int) -> npt.NDArray[np.int64]:
        chosen = self.chance.choice(len(weights), count, replace=False, p=weights / weights.sum())
        return self.chance.permutation(chosen)

    def note(self, batch: list[Sheet], losses: npt.NDArray[np.float32]) -> None:
        origins = [sentence.origin for sheet in batch for sentence in sheet.sentences]
        self.losses[origins] = np.fmax(losses, self.losses[origins] * MEMORY)
