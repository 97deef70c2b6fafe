#include "steps/passage.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "steps/english.h"
#include "steps/matcher.h"

namespace bouton::steps {
namespace {

bool uses_rule(std::span<const ParsedStep> steps, std::string_view rule) {
  return std::ranges::any_of(sentences_of(steps), [&](const PlacedSentence& placed) {
    return Matcher(english().grammar, placed.sentence->words).finds(rule);
  });
}

Statements statements_of(const ParsedStep& paragraph, bool word_game) {
  return StepReader({&paragraph, 1}, word_game).statements();
}

// How many different rules are stated.
std::size_t rules_in(const Statements& statements) {
  std::set<std::string_view> stated;
  for (const Claim& claim : statements.claims) {
    if (!is_any_of(claim.tag, {"players", "two_sided", "out", "overshoots", "shown_amount",
                               "of_gaps", "of_splitting"})) {
      stated.insert(claim.tag);
    }
  }
  return stated.size();
}

// A paragraph that might add to the rules beside it, whether or not it can be read.
bool may_add_a_rule(const ParsedStep& paragraph, bool word_game) {
  const Statements statements = statements_of(paragraph, word_game);
  return rules_in(statements) > 0 || !statements.unread.empty();
}

bool introduces_a_game(const ParsedStep& paragraph) {
  if (paragraph.sentences.empty()) return false;
  Matcher matcher(english().grammar, paragraph.sentences.front().words);
  return matcher.reach("introduction", 0) > 0;
}

}  // namespace

bool is_about_words(std::span<const ParsedStep> steps) {
  return uses_rule(steps, "word_made_of_letters") ||
         (uses_rule(steps, "of_words") && uses_rule(steps, "of_letters"));
}

std::span<ParsedStep> choose_passage(std::span<ParsedStep> paragraphs) {
  std::size_t best = 0;
  std::size_t most_rules = 0;
  bool word_game = false;
  const bool all_about_words = is_about_words(paragraphs);
  for (std::size_t i = 0; i < paragraphs.size(); ++i) {
    for (const bool words : {false, true}) {
      if (words != is_about_words(paragraphs.subspan(i, 1)) && words != all_about_words) continue;
      const std::size_t rules = rules_in(statements_of(paragraphs[i], words));
      if (rules > most_rules) std::tie(best, most_rules, word_game) = std::tuple(i, rules, words);
    }
  }
  if (most_rules == 0) return paragraphs;

  // Whatever follows may add a rule, however far on. What comes before does so only back to where
  // the game is introduced, or to talk of another kind of game.
  std::size_t end = paragraphs.size();
  while (end > best + 1 && !may_add_a_rule(paragraphs[end - 1], word_game)) --end;
  std::size_t begin = best;
  for (std::size_t i = best; i > 0; --i) {
    const bool same_kind = is_about_words(paragraphs.subspan(i - 1, 1)) == word_game;
    if (introduces_a_game(paragraphs[i]) && !same_kind) break;
    if (may_add_a_rule(paragraphs[i - 1], word_game)) begin = i - 1;
  }
  return paragraphs.subspan(begin, end - begin);
}

const ParsedSentence* start_of_a_second_game(std::span<const ParsedStep> passage) {
  for (const ParsedStep& paragraph : passage.subspan(std::min<std::size_t>(passage.size(), 1))) {
    if (paragraph.sentences.empty()) continue;
    const ParsedSentence& first = paragraph.sentences.front();
    if (Matcher(english().grammar, first.words).reach("later_game", 0) > 0) return &first;
  }
  return nullptr;
}

Excerpt passage_of(const RuleSheet& sheet, std::span<const ParsedStep> steps) {
  Excerpt passage;
  for (const ParsedStep& parsed : steps) {
    if (!parsed.index) continue;
    for (const Excerpt* part :
         {&sheet.steps[*parsed.index].title, &sheet.steps[*parsed.index].text}) {
      if (part->text.empty()) continue;
      if (passage.text.empty()) {
        passage = *part;
        continue;
      }
      // The marks between paragraphs are not to hand, so blanks keep the offsets and lines true.
      const auto lines =
          part->line - passage.line - std::count(passage.text.begin(), passage.text.end(), '\n');
      passage.text.append(static_cast<std::size_t>(std::max<std::ptrdiff_t>(lines, 0)), '\n');
      passage.text.resize(
          std::max(passage.text.size(), part->offset - std::min(part->offset, passage.offset)),
          ' ');
      passage.text += part->text;
    }
  }
  return passage;
}

}  // namespace bouton::steps
