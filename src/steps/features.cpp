#include "steps/features.h"

#include <array>

#include "steps/english.h"
#include "steps/matcher.h"
#include "steps/spelling.h"

namespace bouton::steps {
namespace {

// Beyond the smallest, a number's rough size is all that says what it is for.
std::string magnitude_of(Count value) {
  if (value <= 3) return std::to_string(value);
  constexpr std::array<Count, 5> limits = {6, 9, 12, 30, 100};
  for (const Count limit : limits) {
    if (value <= limit) return "to" + std::to_string(limit);
  }
  return "huge";
}

void describe_number(const Word& word, const Word* previous, WordFeatures& features) {
  features.push_back(word.kind == Token::Kind::ordinal ? "is:ordinal" : "is:number");
  features.push_back((word.kind == Token::Kind::ordinal ? "ordinal:" : "number:") +
                     magnitude_of(word.value));
  if (word.written.front() > '9') features.emplace_back("is:spelled");
  if (previous == nullptr) return;
  if (word.value == previous->value) features.emplace_back("is:same");
  if (word.value > previous->value) {
    features.emplace_back(word.value - previous->value == 1 ? "is:next" : "is:larger");
  }
}

void describe_word(const Word& word, WordFeatures& features) {
  const std::string stem = stem_of(english().grammar, word.text);
  features.push_back("word:" + stem);
  if (stem != word.text) features.push_back("word:" + word.text);
  for (const std::string_view ending : {"est", "er", "ly", "ed", "ing", "s"}) {
    if (word.text.size() <= ending.size() + 2 || !word.text.ends_with(ending)) continue;
    features.push_back("ending:" + std::string(ending));
    break;
  }
  if (word.possessive) features.emplace_back("is:possessive");
  if (word.text.size() == 1) features.emplace_back("is:letter");
}

SentenceFeatures describe(const ParsedSentence& sentence) {
  Matcher matcher(english().grammar, sentence.words);
  SentenceFeatures described;
  const Word* previous_number = nullptr;
  for (const Word& word : sentence.words) {
    const std::size_t at = described.size();
    WordFeatures& features = described.emplace_back();
    if (word.kind == Token::Kind::word) {
      describe_word(word, features);
    } else if (word.kind == Token::Kind::mark) {
      features.push_back("word:" + word.text);
    } else {
      describe_number(word, previous_number, features);
      previous_number = &word;
    }
    if (word.capital && at > 0) features.emplace_back("is:capital");
    if (word.quoted) features.emplace_back("is:quoted");
    if (sentence.question) features.emplace_back("in:question");
    for (const Match& match : matcher.match("word_class", at)) {
      for (const Atom& atom : match.atoms) features.push_back("class:" + std::string(atom.tag));
    }
  }
  return described;
}

}  // namespace

std::vector<DescribedSentence> features_of(std::span<const ParsedStep> steps, bool word_game) {
  std::vector<DescribedSentence> described;
  for (const auto [sentence, in_title] : sentences_of(steps)) {
    SentenceFeatures features = describe(*sentence);
    for (WordFeatures& word : features) {
      if (in_title) word.emplace_back("in:title");
      if (word_game) word.emplace_back("in:word_game");
    }
    described.push_back({sentence, std::move(features), in_title});
  }
  return described;
}

}  // namespace bouton::steps
