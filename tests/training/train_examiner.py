"""Trains the examiner on what list_examples prints, most on what the tagger beside it doubts."""

import argparse
import pathlib
import random
import time
from collections.abc import Iterator

import numpy as np
import numpy.typing as npt
import torch
from torch import nn

import examiner_start
import model_file
from examiner import Attention, Examiner, Part
from examples import Corpus, Sheet
from losses import summed_odds, tag_loss, twist_loss
from network import Network, Runs
from practice import Practice
from train_tagger import resume
from trainer import Hiding
from variations import Variations

BATCH = 96
SENTENCES_A_DRAW = 32_000
TAG_WEIGHT = 0.3  # tags are learnt only because they help with twists
HIDING_STRENGTH = 0.4
WARMING_STEPS = 60
RATE_WHEN_RESUMED = 0.7
STEPS_A_REPORT = 200

# Half of the attention heads and three fifths of the feed-forward units are cut out, in stages.
PRUNING_STEPS = range(300, 1000, 70)
UNITS = [(Attention, 72, 36, 1), (Part, 18_432, 7168, model_file.BLOCK_COLUMNS)]


@torch.no_grad()
def doubts_of_tagger(corpus: Corpus, model: bytes) -> npt.NDArray[np.float64]:
    """From 0 to 1 for each sentence: how near the first network comes to calling it a twist."""
    network = Network(len(corpus.features), len(corpus.roles) + len(corpus.flags))
    resume(network, corpus, model, 0)
    sheets = [sheet for kind in ("sheet", "harmless", "remark") for sheet in corpus.by_kind[kind]]
    doubts = np.zeros(corpus.sentence_count)
    for at in range(0, len(sheets), 400):
        batch = sheets[at : at + 400]
        sentences = [sentence for sheet in batch for sentence in sheet]
        runs = Runs(torch.tensor([len(s) for s in sentences]), [0.25, 0.55, 0.8, 0.95])
        features = torch.from_numpy(np.concatenate([s.features for s in sentences]))
        with torch.autocast("cpu"):
            sizes = Runs(torch.tensor([len(sheet) for sheet in batch]), [0.6])
            twists = network(network.meanings(features), runs, sizes)[1]
        odds = summed_odds(twists, runs.owners, len(sentences))
        doubts[[s.origin for s in sentences]] = ((odds + 3) / 1.5).exp().clamp(max=1).numpy()
    return doubts


def batches(
    variations: Variations, practice: Practice, doubts: npt.NDArray[np.float64]
) -> Iterator[list[Sheet]]:
    """Sentences alone: twists, those that the tagger doubts, and those lately got wrong."""
    while True:
        sheets = [sheet for sheet in variations.epoch() if not sheet.twisted_somewhere]
        sentences = [sentence for sheet in sheets for sentence in sheet.sentences]
        origins = [sentence.origin for sentence in sentences]
        losses, doubt = np.minimum(practice.losses[origins], 1), doubts[origins]
        weights = np.where(
            [sentence.twisted.any() for sentence in sentences],
            0.25 + 0.75 * np.fmin(losses, 1),
            0.015 + np.where(np.isnan(losses), doubt, doubt / 2 + losses),
        )
        drawn = practice.draw(weights, SENTENCES_A_DRAW)
        for at in range(0, len(drawn) - BATCH, BATCH):
            yield [Sheet([sentences[one]]) for one in drawn[at : at + BATCH]]


def optimiser_of(examiner: Examiner) -> torch.optim.Optimizer:
    pretrained = [examiner.registered, examiner.places, examiner.norm]
    groups = [
        ([*examiner.tags.parameters(), *examiner.twist.parameters()], 1e-3),
        ([examiner.meanings.weight], 3e-4),
        ([examiner.opening, *(p for module in pretrained for p in module.parameters())], 1e-4),
    ]
    return torch.optim.AdamW(
        [{"params": weights, "full_rate": rate} for weights, rate in groups],
        betas=(0.9, 0.98),
        weight_decay=0.01,
        fused=True,
    )


def prune(examiner: Examiner, stages_done: int) -> None:
    left = (1 - stages_done / len(PRUNING_STEPS)) ** 1.5
    for kind, first, last, multiple in UNITS:
        examiner.prune(kind, round(last + (first - last) * left), multiple)


def train(examiner: Examiner, corpus: Corpus, tagger: bytes, minutes: float, afresh: bool) -> None:
    torch.set_flush_denormal(True)
    practice = Practice(corpus.sentence_count, corpus.sentence_count)
    variations = Variations(corpus, random.Random(corpus.sentence_count))
    doubts = doubts_of_tagger(corpus, tagger)
    hiding = Hiding(corpus)
    optimiser = optimiser_of(examiner)
    began, total = time.monotonic(), 0.0
    for step, batch in enumerate(batches(variations, practice, doubts), 1):
        done = (time.monotonic() - began) / (60 * minutes)
        if done >= 1:
            return
        if afresh and step in PRUNING_STEPS:
            prune(examiner, PRUNING_STEPS.index(step) + 1)
            optimiser = optimiser_of(examiner)
        features = hiding.features_of(batch, HIDING_STRENGTH)
        features[:, 0] *= ~hiding.lexical[features[:, 1]]  # a known form needs no stem
        lengths = torch.tensor([len(sheet.sentences[0]) for sheet in batch])
        with torch.autocast("cpu"):
            tags, twists = examiner(examiner.meanings(features), lengths)
        losses = twist_loss(batch, twists)
        of_tags = tag_loss(batch, tags, torch.repeat_interleave(lengths), corpus)
        optimiser.zero_grad()
        torch.autograd.backward((losses + TAG_WEIGHT * of_tags).mean())
        nn.utils.clip_grad_norm_(examiner.parameters(), 1, foreach=True)
        if afresh and step < PRUNING_STEPS.stop:
            for part in examiner.parts:
                part.weigh_units()
        rate = min(step / WARMING_STEPS, 1 - done) * (1 if afresh else RATE_WHEN_RESUMED)
        for group in optimiser.param_groups:
            group["lr"] = group["full_rate"] * rate
        optimiser.step()
        practice.note(batch, losses.detach().numpy())
        total += losses.mean().item() / STEPS_A_REPORT
        if step % STEPS_A_REPORT == 0:
            print(f"{done:.0%}, step {step}: loss {total:.3f}", flush=True)
            total = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=pathlib.Path)
    parser.add_argument("model", type=pathlib.Path)
    parser.add_argument("pipeline", type=pathlib.Path, help="spaCy's en_core_web_trf 3.8")
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--afresh", action="store_true", help="start from RoBERTa's weights")
    asked = parser.parse_args()
    corpus = Corpus(asked.examples.read_text(encoding="utf-8").splitlines())
    examiner = examiner_start.from_roberta(corpus, asked.pipeline)
    if not asked.afresh:
        examiner = examiner_start.from_file(corpus, asked.model.read_bytes(), examiner)
    tagger = asked.model.with_name("tagger.bin").read_bytes()
    train(examiner, corpus, tagger, asked.minutes, asked.afresh)
    asked.model.write_bytes(model_file.packed(corpus.features, examiner.matrices()))


if __name__ == "__main__":
    main()
