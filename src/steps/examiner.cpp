#include "steps/examiner.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "steps/model_file.h"
#include "steps/transformer.h"

namespace bouton::steps {
namespace {

class Examiner {
 public:
  explicit Examiner(std::string_view bytes)
      : known_(bytes), meanings_(bytes), places_(bytes), norm_(bytes), twist_(bytes) {
    while (!bytes.empty()) layers_.emplace_back(bytes);
  }

  // All the sentences go through together, so that each weight is unpacked once.
  std::vector<double> examine(std::span<const SentenceFeatures> sentences) const {
    Sequence words;
    std::vector<std::size_t> lengths;
    for (const SentenceFeatures& sentence : sentences) {
      words.push_back(embedded({}, 0));
      for (std::size_t at = 0; at < sentence.size(); ++at) {
        words.push_back(embedded(sentence[at], at + 1));
      }
      lengths.push_back(sentence.size() + 1);
    }
    for (const TransformerLayer& layer : layers_) words = layer(std::move(words), lengths);
    const Sequence scores = twist_(std::move(words));
    std::vector<double> log_odds;
    std::span<const Vector> rest = scores;
    for (const std::size_t length : lengths) {
      double odds = 0;
      for (const Vector& word : rest.subspan(1, length - 1)) odds += std::exp(double{word.front()});
      log_odds.push_back(std::log(odds));
      rest = rest.subspan(length);
    }
    return log_odds;
  }

 private:
  // Place 0 stands before the first word. A stem counts only for a form that is not known.
  Vector embedded(std::span<const std::string> features, std::size_t place) const {
    if (features.size() > 1 && features[1].starts_with("word:") && known_.has(features[1])) {
      features = features.subspan(1);
    }
    Vector word = known_.meaning_of(features, meanings_);
    places_.add_row(std::min(place, places_.rows() - 1), 0, word);
    norm_.apply_to(word);
    return word;
  }

  KnownFeatures known_;
  PackedMatrix meanings_;
  PackedMatrix places_;
  Norm norm_;
  Head twist_;
  std::vector<TransformerLayer> layers_;
};

}  // namespace

std::vector<double> examine(std::span<const SentenceFeatures> sentences) {
  // Editing a file, or choosing a passage, reads the same sentences many times.
  constexpr std::size_t most_remembered = 500;
  thread_local std::map<SentenceFeatures, double> remembered;
  if (remembered.size() > most_remembered) remembered.clear();
  std::vector<SentenceFeatures> fresh;
  for (const SentenceFeatures& sentence : sentences) {
    if (!remembered.contains(sentence)) fresh.push_back(sentence);
  }
  if (!fresh.empty()) {
    static const Examiner examiner(bytes_of_model("examiner.bin"));
    const std::vector<double> found = examiner.examine(fresh);
    for (std::size_t i = 0; i < fresh.size(); ++i) remembered[std::move(fresh[i])] = found[i];
  }
  std::vector<double> log_odds;
  log_odds.reserve(sentences.size());
  for (const SentenceFeatures& sentence : sentences) log_odds.push_back(remembered.at(sentence));
  return log_odds;
}

}  // namespace bouton::steps
