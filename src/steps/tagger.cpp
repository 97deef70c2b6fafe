#include <algorithm>
#include <cmath>
#include <numeric>

#include "steps/checks.h"
#include "steps/claim_kinds.h"
#include "steps/examiner.h"
#include "steps/network.h"
#include "steps/tag_names.h"

namespace bouton::steps {
namespace {

// Each was set on sheets that were kept out of training. Raising one lets more sheets be played,
// and more of them wrongly.
constexpr double least_heeded_chance = 0.1;  // of another reading
constexpr double least_rival_chance = 0.3;
constexpr double most_twist_chance = 0.07;

// The examiner is slow, and no help where the networks are surer than this.
constexpr double least_examined_chance = 0.018;
constexpr double most_examined_chance = 0.98;
constexpr double examiners_share = 0.35;
constexpr std::size_t most_words_examined = 1000;  // of one sheet

using Opinions = std::vector<const SentenceScores*>;  // of each network, on one sentence

// The chance that some word has what `score` measures, and the likeliest word.
struct Finding {
  double chance = 0;
  std::size_t word = 0;
};

template <class Score>
Finding find_in(const Opinions& opinions, const Score& score) {
  Finding finding;
  std::vector<double> shares(opinions.front()->size());
  for (const SentenceScores* words : opinions) {
    double odds = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
      const double own = std::exp(static_cast<double>(score((*words)[i])));
      odds += own;
      shares[i] += own / (1 + own);
    }
    finding.chance += odds / (1 + odds) / static_cast<double>(opinions.size());
  }
  finding.word = static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin());
  return finding;
}

std::vector<double> role_chances(const Opinions& opinions, std::size_t word) {
  std::vector<double> chances(number_roles.size());
  for (const SentenceScores* words : opinions) {
    const std::vector<float>& scores = (*words)[word].roles;
    std::vector<double> odds(scores.size());
    std::ranges::transform(scores, odds.begin(), [](double score) { return std::exp(score); });
    const double all = std::reduce(odds.begin(), odds.end()) * static_cast<double>(opinions.size());
    for (std::size_t role = 0; role < chances.size(); ++role) chances[role] += odds[role] / all;
  }
  return chances;
}

void tag_number(const Opinions& opinions, std::size_t word, SentenceTags& tagged) {
  const std::vector<double> chances = role_chances(opinions, word);
  const auto best = static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin());
  if (best > 0) tagged.tags.push_back({number_roles.at(best), word});
  for (std::size_t role = 0; role < chances.size(); ++role) {
    if (role == best || chances[role] < least_heeded_chance) continue;
    tagged.alternatives.push_back(
        {word, number_roles.at(best), number_roles.at(role), chances[role] > least_rival_chance});
  }
}

void tag_flags(const Opinions& opinions, SentenceTags& tagged) {
  for (std::size_t flag = 0; flag < sentence_flags.size(); ++flag) {
    const std::string_view name = sentence_flags.at(flag);
    const auto [chance, word] =
        find_in(opinions, [&](const WordScores& scores) { return scores.flags[flag]; });
    const bool found = chance > 0.5;
    if (found) tagged.tags.push_back({name, word});
    if (std::min(chance, 1 - chance) < least_heeded_chance) continue;
    const bool rivals = std::min(chance, 1 - chance) > least_rival_chance;
    tagged.alternatives.push_back({word, found ? name : "", found ? "" : name, rivals});
    // Without its verdict a sheet has none, so the rival reading is the opposite verdict.
    if (found && is_any_of(name, verdict_claims)) {
      const std::size_t rival = name == "wins" ? flag + 1 : flag - 1;
      const auto score = [&](const WordScores& scores) { return scores.flags[rival]; };
      if (find_in(opinions, score).chance < least_heeded_chance) continue;
      tagged.alternatives.push_back({word, name, sentence_flags.at(rival)});
    }
  }
}

// Weighs the examiner's opinion into the doubtful ones among the networks' `chances` of a twist.
void consult_examiner(std::span<const DescribedSentence> sentences, std::vector<double>& chances) {
  std::vector<std::size_t> places;
  std::vector<SentenceFeatures> doubtful;
  std::size_t words = 0;
  for (std::size_t i = 0; i < chances.size(); ++i) {
    if (chances[i] < least_examined_chance || chances[i] > most_examined_chance) continue;
    words += sentences[i].features.size();
    if (words > most_words_examined) break;
    places.push_back(i);
    doubtful.push_back(sentences[i].features);
  }
  const std::vector<double> examined = examine(doubtful);
  for (std::size_t i = 0; i < places.size(); ++i) {
    double& chance = chances[places[i]];
    const double log_odds =
        std::lerp(std::log(chance / (1 - chance)), examined[i], examiners_share);
    chance = 1 / (1 + std::exp(-log_odds));
  }
}

}  // namespace

SheetTags tag_sheet(std::span<const ParsedStep> steps, bool word_game) {
  const std::vector<DescribedSentence> sentences = features_of(steps, word_game);
  if (sentences.empty()) return {};
  const auto scores = score_sheet(sentences);
  SheetTags tags(sentences.size());
  std::vector<double> twist_chances;
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    Opinions opinions;
    for (const auto& of_network : scores) opinions.push_back(&of_network[i]);
    const std::vector<Word>& words = sentences[i].sentence->words;
    for (std::size_t word = 0; word < words.size(); ++word) {
      if (number_in(words[word])) tag_number(opinions, word, tags[i]);
    }
    tag_flags(opinions, tags[i]);
    const Finding twist = find_in(opinions, [](const WordScores& word) { return word.twist; });
    twist_chances.push_back(twist.chance);
  }
  consult_examiner(sentences, twist_chances);
  for (std::size_t i = 0; i < tags.size(); ++i) {
    tags[i].twisted = twist_chances[i] > most_twist_chance;
  }
  check_tags(sentences, word_game, tags);
  return tags;
}

}  // namespace bouton::steps
