"""What a network is scored on."""

import numpy as np
import torch
from torch import Tensor, nn

from examples import Corpus, Sheet

FLAG_REACH = 3  # a flag may show on any word this near its mark, as marks are not placed alike
NEVER = -30.0  # log-odds


def summed_odds(scores: Tensor, owners: Tensor, count: int) -> Tensor:
    """The log-odds that any of each owner's scores holds."""
    odds = torch.zeros(count, *scores.shape[1:]).index_add(0, owners, scores.clamp(NEVER, 30).exp())
    return (odds + 1e-12).log()


def surprise(scores: Tensor, truth: Tensor) -> Tensor:
    return nn.functional.binary_cross_entropy_with_logits(scores, truth.float(), reduction="none")


def twist_loss(batch: list[Sheet], scores: Tensor) -> Tensor:
    """A twisted sentence needs one doubtful word among those marked, and any other needs none."""
    owners, asked = [], []
    truth: list[bool] = []
    for sheet in batch:
        first = len(truth)
        for sentence in sheet.sentences:
            marked = bool(sentence.twisted.any())
            # Where no word is marked, the first sentence answers for the whole sheet.
            owner = first if sheet.twisted_somewhere else len(truth)
            truth.append(marked or (sheet.twisted_somewhere and owner == len(truth)))
            owners.append(np.full(len(sentence), owner))
            asked.append(sentence.twisted | (not marked))
    chosen = torch.from_numpy(np.concatenate(asked))
    owned_by = torch.from_numpy(np.concatenate(owners))[chosen]
    return surprise(summed_odds(scores[chosen], owned_by, len(truth)), torch.tensor(truth))


def tag_loss(batch: list[Sheet], scores: Tensor, owners: Tensor, corpus: Corpus) -> Tensor:
    sentences = [sentence for sheet in batch for sentence in sheet.sentences]
    role_scores, flag_scores = scores.tensor_split([len(corpus.roles)], 1)
    tagged = torch.tensor([sentence.tagged for sentence in sentences])
    roles = torch.from_numpy(np.concatenate([sentence.roles for sentence in sentences]))
    of_roles = nn.functional.cross_entropy(role_scores, roles, ignore_index=-1, reduction="none")
    flags = np.zeros((len(sentences), flag_scores.shape[1]), bool)
    far = np.zeros(flag_scores.shape, bool)
    start = 0
    for at, sentence in enumerate(sentences):
        for flag, word in sentence.flags.items():
            flags[at, flag] = True
            distances = abs(np.arange(len(sentence)) - word)
            far[start : start + len(sentence), flag] = distances > FLAG_REACH
        start += len(sentence)
    odds = summed_odds(flag_scores.masked_fill(torch.from_numpy(far), NEVER), owners, len(flags))
    of_flags = surprise(odds, torch.from_numpy(flags)).sum(1)
    return of_flags.index_add(0, owners, of_roles) * tagged
