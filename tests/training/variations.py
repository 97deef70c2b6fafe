"""The variations on the examples that each epoch sees."""

import dataclasses
import random
from collections.abc import Iterable, Iterator

import numpy as np

from examples import Corpus, Sentence, Sheet, has_twist

TESTED_WEIGHT = 3  # how many times over the twists of the property test are shown
OPPOSITES = [
    ("win", "lose"),
    ("wins", "loses"),
    ("won", "lost"),
    ("winner", "loser"),
    ("winning", "losing"),
]
CONDITION_LEADS = "but unless except provided and without while only as though or then".split()
JOINTS = [[","], [";"], ["and"], [",", "and"], [",", "but"]]
PLACES = ["in:title", "in:word_game", "in:question"]


class Variations:
    def __init__(self, corpus: Corpus, chance: random.Random) -> None:
        self.corpus = corpus
        self.kinds = corpus.by_kind
        self.chance = chance
        self.opposite_rows = np.arange(len(corpus.features) + 1)
        for pair in OPPOSITES:
            rows = [corpus.rows[f"word:{word}"] for word in pair]
            self.opposite_rows[rows] = rows[::-1]
        self.lone_twists = self.kinds["twist"] + self.kinds["tested twist"] * TESTED_WEIGHT
        twisted = self.lone_twists + self.kinds["twisted sheet"]
        twisted += [version for versions in corpus.switched.values() for version in versions]
        self.twists = [s for sentences in twisted for s in sentences if s.twisted.any()]
        self.conditions = [c for twist in self.twists if (c := self._condition(twist))]
        for (sentence,) in self.kinds["tested condition"] * 4 * TESTED_WEIGHT:
            self.conditions.append(sentence.rest(int(sentence.twisted.argmax())))

    def _condition(self, sentence: Sentence) -> Sentence | None:
        """A twist that ends its sentence and could end any other: ", unless it is raining"."""
        begin = int(sentence.twisted.argmax())
        leads = any(self.corpus.has(sentence, f"word:{lead}", begin) for lead in CONDITION_LEADS)
        if not leads or begin < 2 or not sentence.twisted[-1] or self._of_words([sentence]):
            return None
        return sentence.rest(begin - self.corpus.has(sentence, "word:,", begin - 1))

    def _of_words(self, sheet: list[Sentence]) -> bool:
        return self.corpus.has(sheet[0], "in:word_game")

    def _places_of(self, sentence: Sentence) -> list[str]:
        return [place for place in PLACES if self.corpus.has(sentence, place)]

    def _placed_in(self, sentence: Sentence, places: Iterable[str]) -> Sentence:
        features = sentence.features.copy()
        for column, place in enumerate(places):
            features[:, -1 - column] = self.corpus.rows[place]
        return dataclasses.replace(sentence, features=features)

    def _reversed(self, sheet: list[Sentence]) -> list[Sentence]:
        """The sheet with winning and losing exchanged, if each of its verdicts uses such a word."""
        wins, loses = self.corpus.flags.index("wins"), self.corpus.flags.index("loses")
        opposite = {wins: loses, loses: wins}
        result = []
        for sentence in sheet:
            features = self.opposite_rows[sentence.features]
            if opposite.keys() & sentence.flags and (features == sentence.features).all():
                return sheet
            flags = {opposite.get(flag, flag): word for flag, word in sentence.flags.items()}
            result.append(dataclasses.replace(sentence, features=features, flags=flags))
        return result

    def _varied(self, sheet: list[Sentence]) -> list[Sentence]:
        draw = self.chance.random
        if draw() < 0.35 and not self._of_words(sheet):
            sheet = self._reversed(sheet)
        if draw() < 0.2:
            sheet = [
                s
                for s in sheet
                if not self.corpus.has(s, "in:title") or s.flags or s.roles.max() > 0
            ] or sheet
        if draw() < 0.15 and len(sheet) > 3:
            lost = self.chance.randrange(len(sheet))
            sheet = sheet[:lost] + sheet[lost + 1 :]
        return list(sheet)

    def _any_harmless(self) -> Sentence:
        kind = self.chance.choice(["sheet"] * 3 + ["remark"])
        return self.chance.choice(self.chance.choice(self.kinds[kind]))

    def _joined(self, sentence: Sentence) -> Sentence:
        """With a harmless sentence at one end, which must neither hide a twist nor make one."""
        host = self._any_harmless()
        if self._places_of(host) != self._places_of(sentence):
            return sentence
        rows = self.corpus.rows_of([[f"word:{word}"] for word in self.chance.choice(JOINTS)])
        joint = Sentence(host.origin, rows, np.full(len(rows), -1), np.zeros(len(rows), bool))
        first, second = self.chance.sample([host, sentence], 2)
        return first.then(self._placed_in(joint, self._places_of(host))).then(second)

    def _with_condition(self, host: Sentence, condition: Sentence) -> Sentence:
        return host.then(self._placed_in(condition, self._places_of(host)))

    def _moved_twists(self) -> Iterator[Sentence]:
        """A twist is as much one in a title, in another game, or within another sentence."""
        for twist in self.twists:
            draw = self.chance.random()
            if draw < 0.15:
                yield self._joined(twist)
            elif draw < 0.2 and not self._places_of(twist):
                yield self._placed_in(twist, ["in:word_game"])
            elif draw < 0.5 and len(twist) <= 8 and not self._places_of(twist):
                yield self._placed_in(twist, ["in:title"])
        for condition in self.chance.sample(self.conditions, len(self.conditions) // 2):
            yield self._with_condition(self._any_harmless(), condition)

    def _with_added_twist(self, sheet: list[Sentence]) -> list[Sentence]:
        """As the property test makes them: a condition on any sentence, or a twist after it."""
        at = self.chance.randrange(len(sheet))
        if self.chance.random() < 0.7:
            added = [self._with_condition(sheet[at], self.chance.choice(self.conditions))]
        else:
            twist = self.chance.choice(self.kinds["tested twist"])[0]
            added = [sheet[at], self._placed_in(twist, self._places_of(sheet[at]))]
        return sheet[:at] + added + sheet[at + 1 :]

    def _playable_sheets(self) -> Iterator[list[Sentence]]:
        """Each is shown once, perhaps with a switch on. Its other twists follow alone."""
        for at, sheet in enumerate(self.kinds["sheet"]):
            versions = self.corpus.switched.get(at, [])
            shown = (
                self.chance.choice(versions) if versions and self.chance.random() < 0.35 else sheet
            )
            varied = self._varied(shown)
            yield self._with_added_twist(varied) if self.chance.random() < 0.08 else varied
            for version in versions:
                if version is not shown and self.chance.random() < 0.6:
                    yield [sentence for sentence in version if sentence.twisted.any()]

    def _runs_of(self, sentences: list[Sentence]) -> Iterator[Sheet]:
        """Neighbours in a file are mostly of one imagined page."""
        waiting = sorted(sentences, key=lambda sentence: sentence.origin, reverse=True)
        while waiting:
            length = min(len(waiting), self.chance.randint(1, 4))
            yield Sheet([waiting.pop() for _ in range(length)])

    def epoch(self) -> list[Sheet]:
        groups = list(self._playable_sheets())
        groups += self.lone_twists + self.kinds["harmless"] + self.kinds["remark"]
        groups += [[twist] for twist in self._moved_twists()]
        groups += [[self._joined(self._any_harmless())] for _ in self.twists[::5]]
        sheets = [Sheet(group) for group in groups if len(group) > 1]
        hosts = {
            of_words: [
                s.sentences
                for s in sheets
                if s.sentences[0].tagged and self._of_words(s.sentences) == of_words
            ]
            for of_words in (False, True)
        }
        # Some go into a sheet, so that no surrounding text can excuse a twist. With more twists
        # there, any sentence that is unlike its sheet is taken for one.
        alone = []
        for (sentence,) in (group for group in groups if len(group) == 1):
            if self.chance.random() < (0.5 if sentence.tagged else 0.15):
                host = self.chance.choice(hosts[self._of_words([sentence])])
                host.insert(self.chance.randint(0, len(host)), sentence)
            else:
                alone.append(sentence)
        sheets += self._runs_of(alone)
        sheets += [Sheet(sheet, not has_twist(sheet)) for sheet in self.kinds["twisted sheet"]]
        return sheets
