"""The examples that list_examples prints."""

import collections
import dataclasses
import json
from collections.abc import Iterable

import numpy as np
import numpy.typing as npt

MOST_FEATURES = 10  # of one word
FEWEST_USES = 3  # a rarer feature stays unknown, which teaches the network about unknown words


@dataclasses.dataclass(frozen=True)
class Sentence:
    origin: int  # the sentence of the corpus that it was made from
    features: npt.NDArray[np.int64]  # a row for each word, padded with 0
    roles: npt.NDArray[np.int64]  # -1 for a word that is no number
    twisted: npt.NDArray[np.bool_]
    flags: dict[int, int] = dataclasses.field(default_factory=dict)  # the word that each is on
    tagged: bool = False  # its roles and flags are known

    def __len__(self) -> int:
        return len(self.roles)

    def rest(self, begin: int) -> "Sentence":
        return Sentence(
            self.origin, self.features[begin:], self.roles[begin:], self.twisted[begin:]
        )

    def then(self, other: "Sentence") -> "Sentence":
        return Sentence(
            other.origin if other.twisted.any() else self.origin,
            np.concatenate([self.features, other.features]),
            np.concatenate([self.roles, other.roles]),
            np.concatenate([self.twisted, other.twisted]),
        )


@dataclasses.dataclass(frozen=True)
class Sheet:
    sentences: list[Sentence]
    twisted_somewhere: bool = False  # though no word is marked


def has_twist(sentences: list[Sentence]) -> bool:
    return any(sentence.twisted.any() for sentence in sentences)


class Corpus:
    def __init__(self, lines: Iterable[str]) -> None:
        names, *listed = map(json.loads, lines)
        self.roles: list[str] = names["roles"]
        self.flags: list[str] = names["flags"]
        uses = collections.Counter(
            feature
            for example in listed
            for sentence in example["sentences"]
            if example["kind"] != "switched sheet" or any(sentence["twisted"])
            for word in sentence["features"]
            for feature in word
        )
        self.features = sorted((f for f, n in uses.items() if n >= FEWEST_USES), key=str.encode)
        self.rows = {feature: row + 1 for row, feature in enumerate(self.features)}
        self.sentence_count = 0
        self.by_kind: dict[str, list[list[Sentence]]] = collections.defaultdict(list)
        # The twisted versions of each playable sheet, by its place among them.
        self.switched: dict[int, list[list[Sentence]]] = collections.defaultdict(list)
        for example in listed:
            kind = example["kind"]
            tagged = kind in ("sheet", "switched sheet", "remark")
            sentences = [self._sentence(tagged, **sentence) for sentence in example["sentences"]]
            if kind == "switched sheet" and has_twist(sentences):
                self.switched[len(self.by_kind["sheet"]) - 1].append(sentences)
            elif sentences:
                self.by_kind[kind].append(sentences)

    def _sentence(
        self,
        tagged: bool,
        features: list[list[str]],
        tags: list[tuple[str, int]],
        numbers: list[bool],
        twisted: list[bool],
    ) -> Sentence:
        roles = np.array(numbers, np.int64) - 1
        for name, at in tags:
            if name in self.roles:
                roles[at] = self.roles.index(name)
        flags = {self.flags.index(name): at for name, at in tags if name in self.flags}
        origin, self.sentence_count = self.sentence_count, self.sentence_count + 1
        tagged = tagged and not any(twisted)
        return Sentence(origin, self.rows_of(features), roles, np.array(twisted), flags, tagged)

    def places_of(self, features: list[str]) -> npt.NDArray[np.int64]:
        """The row of each, with 0 for one that is gone."""
        return np.array([self.rows.get(feature, 0) for feature in features])

    def rows_of(self, features: list[list[str]]) -> npt.NDArray[np.int64]:
        rows = np.zeros((len(features), MOST_FEATURES), np.int64)
        for at, word in enumerate(features):
            known = [self.rows[feature] for feature in word if feature in self.rows]
            rows[at, : len(known)] = known
        return rows

    def has(self, sentence: Sentence, feature: str, word: int = 0) -> bool:
        return self.rows.get(feature, -1) in sentence.features[word]
