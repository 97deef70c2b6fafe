#include "steps/network.h"

#include <algorithm>

#include "steps/layers.h"
#include "steps/model_file.h"
#include "steps/tag_names.h"

namespace bouton::steps {
namespace {

class Network {
 public:
  explicit Network(std::string_view& bytes)
      : meanings_(bytes),
        lower_(bytes),
        across_(bytes),
        upper_(bytes),
        tags_(bytes),
        twist_(bytes) {}

  std::vector<SentenceScores> score(std::span<const DescribedSentence> sheet,
                                    const KnownFeatures& known) const {
    std::vector<Sequence> sentences;
    Sequence gists;
    for (const DescribedSentence& sentence : sheet) {
      Sequence words;
      for (const WordFeatures& word : sentence.features) {
        words.push_back(known.meaning_of(word, meanings_));
      }
      gists.push_back(peaks_of(sentences.emplace_back(lower_(words))));
    }
    const Sequence settings = across_(gists);
    std::vector<SentenceScores> scores;
    scores.reserve(sheet.size());
    for (std::size_t i = 0; i < sheet.size(); ++i) {
      scores.push_back(score_sentence(sentences[i], settings[i]));
    }
    return scores;
  }

 private:
  SentenceScores score_sentence(const Sequence& first_reading, const Vector& setting) const {
    Sequence words = upper_(each_joined(first_reading, setting));
    add_each(words, first_reading);
    const Sequence tags = tags_(each_joined(words, setting));
    const Sequence twists = twist_(std::move(words));
    SentenceScores scores;
    for (std::size_t i = 0; i < tags.size(); ++i) {
      const auto flags = tags[i].begin() + number_roles.size();
      scores.push_back({{tags[i].begin(), flags}, {flags, tags[i].end()}, twists[i].front()});
    }
    return scores;
  }

  static Vector peaks_of(const Sequence& words) {
    Vector peaks = words.front();
    for (const Vector& word : words) {
      std::ranges::transform(peaks, word, peaks.begin(), std::ranges::max);
    }
    return peaks;
  }

  PackedMatrix meanings_;
  Memory lower_;
  Memory across_;  // the sentences of the sheet
  Memory upper_;
  Head tags_;
  Head twist_;
};

struct Model {
  explicit Model(std::string_view bytes) : known(bytes) {
    while (!bytes.empty()) networks.emplace_back(bytes);
  }

  KnownFeatures known;
  std::vector<Network> networks;
};

}  // namespace

std::vector<std::vector<SentenceScores>> score_sheet(std::span<const DescribedSentence> sheet) {
  static const Model model(bytes_of_model("tagger.bin"));
  std::vector<std::vector<SentenceScores>> opinions;
  opinions.reserve(model.networks.size());
  for (const Network& network : model.networks)
    opinions.push_back(network.score(sheet, model.known));
  return opinions;
}

}  // namespace bouton::steps
