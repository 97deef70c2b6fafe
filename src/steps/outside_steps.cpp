#include "steps/outside_steps.h"

#include <set>

#include "steps/english.h"
#include "steps/matcher.h"

namespace bouton::steps {
namespace {

// "12 coins" under What you need, when no other item could be the pieces.
Claims pieces_needed(std::span<const ParsedStep> items) {
  constexpr Count fewest_pieces = 5;
  Claims claims;
  for (const ParsedStep& item : items) {
    if (item.sentences.empty()) continue;
    const ParsedSentence& sentence = item.sentences.front();
    Matcher matcher(english().grammar, sentence.words);
    const std::vector<Match> matches = matcher.match("needed", 0);
    if (matches.empty() || matches.back().atoms.front().numbers.front() < fewest_pieces) continue;
    if (matcher.finds("not_the_whole_need", matches.back().end)) return {};
    claims.push_back({"needed",
                      matches.back().atoms.front().numbers,
                      {},
                      {"", sentence.excerpt, sentence.excerpt.span()}});
  }
  return claims.size() == 1 ? claims : Claims();
}

// A deck that is listed under What you need. Lists of letters are read without any tags.
Claims cards_needed(std::span<const ParsedStep> items) {
  const auto no_tags = [](std::span<const ParsedStep> steps, bool /*word_game*/) {
    return SheetTags(sentences_of(steps).size());
  };
  Claims claims = StepReader(items, true, no_tags).statements().claims;
  std::erase_if(claims, [](const Claim& claim) { return claim.tag != "cards"; });
  return claims;
}

bool is_a_firm_rule(const ParsedSentence& sentence, bool word_game) {
  Matcher matcher(english().grammar, sentence.words);
  return matcher.finds(word_game ? "word_play" : "nim_play") && !matcher.finds("optional_idea");
}

}  // namespace

Statements stray_rules(std::span<const ParsedStep> others, bool word_game) {
  std::set<std::size_t> firm;  // where each such sentence begins
  for (const ParsedStep& step : others) {
    for (const auto [sentence, in_title] : sentences_of({&step, 1})) {
      if ((step.standing.forbidden && !in_title) || is_a_firm_rule(*sentence, word_game)) {
        firm.insert(sentence->excerpt.offset);
      }
    }
  }
  if (firm.empty()) return {};
  Statements stray = StepReader(others, word_game).statements();
  std::erase_if(stray.claims,
                [&](const Claim& claim) { return !firm.contains(claim.place.sentence.offset); });
  std::erase_if(stray.unread,
                [&](const ParsedSentence& one) { return !firm.contains(one.excerpt.offset); });
  return stray;
}

Statements sure_statements(std::span<const ParsedStep> introduction, bool word_game) {
  const StepReader reader(introduction, word_game);
  Statements statements = reader.statements();
  for (const Doubt& doubt : reader.doubts()) {
    if (doubt.alternative.rivals) statements.unread.push_back(*doubt.sentence);
  }
  for (const PlacedSentence& placed : sentences_of(introduction)) {
    const ParsedSentence& sentence = *placed.sentence;
    const auto comes_of_it = [&](const Claim& claim) {
      return claim.place.sentence.offset == sentence.excerpt.offset;
    };
    if (std::ranges::any_of(statements.claims, comes_of_it) &&
        Matcher(english().grammar, sentence.words).finds("of_the_usual_game")) {
      statements.unread.push_back(sentence);
    }
  }
  return statements;
}

bool is_an_order(const ParsedSentence& sentence) {
  Matcher matcher(english().grammar, sentence.words);
  return !sentence.question && matcher.finds("order") && !matcher.finds("optional_idea");
}

Claims things_needed(std::span<const ParsedStep> items, bool word_game) {
  return word_game ? cards_needed(items) : pieces_needed(items);
}

}  // namespace bouton::steps
