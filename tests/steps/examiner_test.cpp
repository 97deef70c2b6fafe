#include "steps/examiner.h"

#include <cmath>
#include <thread>

#include "support/catch.h"

namespace bouton::testing {
namespace {

// Each thread remembers what it has examined, so a new one starts afresh.
std::vector<double> examined_afresh(const std::string& text) {
  const std::vector<steps::ParsedStep> parsed = {{{}, steps::parse_sentences({text})}};
  std::vector<steps::SentenceFeatures> sentences;
  for (const steps::DescribedSentence& described : steps::features_of(parsed, false)) {
    sentences.push_back(described.features);
  }
  std::vector<double> log_odds;
  std::thread([&] { log_odds = steps::examine(sentences); }).join();
  return log_odds;
}

}  // namespace

TEST_CASE("the examiner tells a twist from chat, whatever is examined beside it") {
  const std::string twist = "You may never take as many as your opponent just took.";
  const std::string chat = "My class loved it.";
  const std::vector<double> both = examined_afresh(twist + ' ' + chat);
  CHECK(both.at(0) > 1);
  CHECK(both.at(1) < -3);
  CHECK(examined_afresh(twist) == std::vector{both.at(0)});
  CHECK(examined_afresh(chat) == std::vector{both.at(1)});
}

TEST_CASE("the examiner takes a sentence with more words than it has places") {
  std::string text;
  for (int word = 0; word < 130; ++word) text += "pebbles ";
  CHECK(std::isfinite(examined_afresh(text).at(0)));
}

}  // namespace bouton::testing
