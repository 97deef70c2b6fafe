"""Trains the tagger's networks on what list_examples prints, starting from those in MODEL."""

import argparse
import concurrent.futures
import functools
import itertools
import pathlib
import random
import time
from collections.abc import Iterator

import torch
from torch import Tensor, nn

import model_file
from examples import Corpus, Sheet
from network import Network
from practice import Practice
from trainer import Trainer
from variations import Variations

NETWORKS = 2
BATCH = 96
WARMING_SHARE = 0.05
EVEN_SHARE = 0.15  # at the end, or plain sentences seem as doubtful as the hard ones
RATE_WHEN_RESUMED = 0.35  # of the rate for a new network
STEPS_A_REPORT = 200


def batches(
    variations: Variations, practice: Practice, minutes: float
) -> Iterator[tuple[list[Sheet], float]]:
    """Each with the share of the time that has gone."""
    began, done = time.monotonic(), 0.0
    while True:
        sheets = practice.choose(variations.epoch(), done >= 1 - EVEN_SHARE)
        for at in range(0, len(sheets) - BATCH, BATCH):
            done = (time.monotonic() - began) / (60 * minutes)
            if done >= 1:
                return
            yield sheets[at : at + BATCH], done


def resume(network: Network, corpus: Corpus, model: bytes, which: int) -> None:
    features, matrices = model_file.unpacked(model)
    each = len(matrices) // NETWORKS
    rows = torch.from_numpy(corpus.places_of(features))
    network.start_from(matrices[which * each : (which + 1) * each], rows)


def train(corpus: Corpus, model: bytes | None, minutes: float, which: int) -> list[Tensor]:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    seed = corpus.sentence_count + which
    torch.manual_seed(seed)
    practice = Practice(corpus.sentence_count, seed)
    trainer = Trainer(corpus)
    if model:
        resume(trainer.network, corpus, model, which)
    optimisers = trainer.optimisers()
    variations = Variations(corpus, random.Random(seed))
    total = 0.0
    for step, (batch, done) in enumerate(batches(variations, practice, minutes), 1):
        losses = trainer.learn(batch)
        practice.note(batch, losses.numpy())
        nn.utils.clip_grad_norm_(trainer.network.parameters(), 1)
        rate = min(done / WARMING_SHARE, (1 - done) / (1 - WARMING_SHARE))
        rate *= RATE_WHEN_RESUMED if model else 1
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * rate
            optimiser.step()
        total += losses.sum().item() / BATCH / STEPS_A_REPORT
        if step % STEPS_A_REPORT == 0:
            print(f"network {which + 1}, {done:.0%}, step {step}: loss {total:.3f}", flush=True)
            total = 0
    return trainer.network.matrices()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=pathlib.Path)
    parser.add_argument("model", type=pathlib.Path)
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    asked = parser.parse_args()
    corpus = Corpus(asked.examples.read_text(encoding="utf-8").splitlines())
    model = None if asked.afresh else asked.model.read_bytes()
    train_one = functools.partial(train, corpus, model, asked.minutes)
    with concurrent.futures.ProcessPoolExecutor(NETWORKS) as pool:
        matrices = itertools.chain(*pool.map(train_one, range(NETWORKS)))
        asked.model.write_bytes(model_file.packed(corpus.features, matrices))


if __name__ == "__main__":
    main()
