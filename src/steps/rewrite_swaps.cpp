#include "steps/rewrite_swaps.h"

#include <algorithm>

#include "rules/keys.h"
#include "steps/mentions.h"
#include "steps/read_back.h"
#include "steps/rewrite_draft.h"
#include "steps/rewrite_wording.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bouton::steps {
namespace {

Wording wording_of(std::string_view key, const ReadFile& old) {
  std::vector<Span> clauses;
  for (const Fact* fact : old.facts_in_steps(key)) clauses.push_back(fact->clause);
  std::ranges::sort(clauses, {}, &Span::begin);
  return {old, clauses};
}

bool all_alike(const std::vector<Count>& numbers) {
  return !numbers.empty() && std::ranges::count(numbers, numbers[0]) == std::ssize(numbers);
}

std::vector<Swap> heap_swaps(const Wording& wording, const Rules& had, const Rules& wanted) {
  if (had.heaps.size() == 1 && wanted.heaps.size() == 1)
    return wording.renumberings({{had.heaps[0], wanted.heaps[0]}});
  if (had.heaps.size() < 2 || wanted.heaps.size() < 2) return {};
  std::vector<std::size_t> places = wording.find_list(had.heaps);
  const bool one_size = places.empty() && all_alike(had.heaps) && all_alike(wanted.heaps);
  if (one_size) places = wording.find_list({had.heaps[0]});
  if (places.empty() && !one_size) return {};
  auto swap = wording.relisted(
      places, one_size ? std::vector(places.size(), wanted.heaps[0]) : wanted.heaps, "and");
  if (!swap) return {};
  for (std::size_t at = 0; at < wording.tokens().size(); ++at) {
    const Token& token = wording.tokens()[at];
    if (token.kind != Token::Kind::number || std::ranges::count(places, at) > 0) continue;
    const bool total = token.value == piece_count(had) && !wording.counts_heaps(at);
    if (!total && token.value != had.heaps.size()) continue;
    std::ranges::copy(wording.renumbered(at, total ? piece_count(wanted) : wanted.heaps.size()),
                      std::back_inserter(*swap));
  }
  return {*swap};
}

std::vector<Swap> take_swaps(const Wording& wording, const std::vector<Count>& had,
                             const std::vector<Count>& wanted) {
  if (had.empty() || wanted.empty() || (had.size() == 1) != (wanted.size() == 1)) return {};
  std::vector<Swap> swaps;
  const auto places = wording.find_list(had);
  if (const auto swap = places.empty() ? std::nullopt : wording.relisted(places, wanted, "or"))
    swaps.push_back(*swap);
  const Renumbering ends{{had[0], wanted[0]}, {had.back(), wanted.back()}};
  Renumbering bounds = ends;  // "more than none and fewer than five"
  bounds.insert({{had[0] - 1, wanted[0] - 1}, {had.back() + 1, wanted.back() + 1}});
  for (const Renumbering& changes : {ends, bounds})
    std::ranges::copy(wording.renumberings(changes), std::back_inserter(swaps));
  return swaps;
}

// A letter's count may stand before it or after it.
std::vector<Swap> deck_swaps(const Wording& wording, const Rules& wanted) {
  std::vector<Swap> swaps(2);
  const std::vector<Token>& tokens = wording.tokens();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::number) continue;
    for (const bool before : {false, true}) {
      std::size_t place = before ? at + 1 : at - 1;
      if (place < tokens.size() && (tokens[place].is("×") || tokens[place].is(":")))
        place = before ? at + 2 : at - 2;
      const std::u32string letter = place < tokens.size() ? fold_letters(tokens[place].text) : U"";
      if (letter.size() != 1 || !wanted.deck.contains(letter[0])) continue;
      std::ranges::copy(wording.renumbered(at, static_cast<Count>(wanted.deck.at(letter[0]))),
                        std::back_inserter(swaps[before ? 1 : 0]));
    }
  }
  return swaps;
}

// Nobody plays "to lose", and in a word game the points must change hands too.
std::vector<Swap> ending_swaps(const Wording& wording, const ReadFile& old) {
  const std::vector<Token>& tokens = wording.tokens();
  bool awkward = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    awkward = awkward || (tokens[at].is("to") && tokens[at + 1].is("win")) ||
              (tokens[at].is("win") && tokens[at + 1].is("by"));
  }
  for (const Fact* fact : old.facts_in_steps("last")) {
    awkward =
        awkward || warns_off_the_last(old.file.sheet.steps[*fact->step].text) ||
        mentions(fact->sentence, "aim goal try want keep keeps score scores bank banks pockets");
  }
  if (awkward && !is_counting_game(old)) return {};
  return wording.reversals({{"wins", "loses"},
                            {"win", "lose"},
                            {"winner", "loser"},
                            {"won", "lost"},
                            {"winning", "losing"}});
}

}  // namespace

std::vector<Swap> swaps_for(std::string_view key, const ReadFile& old, const Rules& wanted) {
  const Wording wording = wording_of(key, old);
  if (key == "last") return ending_swaps(wording, old);
  if (key == "heaps") return heap_swaps(wording, old.rules(), wanted);
  if (key == "take") return take_swaps(wording, old.rules().take.amounts, wanted.take.amounts);
  if (key == "deck") return deck_swaps(wording, wanted);
  const auto had = parse_whole_number(rule_text(old.rules(), key));
  const auto value = parse_whole_number(rule_text(wanted, key));
  if (!had || !value || *had == 0 || *value == 0) return {};
  // "Play one game, taking turns to go first" and "fewer than one vowel" would be silly.
  if ((*value == 1 || *had == 1) && (key == "games" || key == "minVowels")) return {};
  std::vector<Swap> swaps = wording.renumberings({{*had, *value}});
  std::ranges::copy(
      wording.renumberings({{*had, *value}, {*had - 1, *value - 1}, {*had + 1, *value + 1}}),
      std::back_inserter(swaps));
  return swaps;
}

std::vector<Swap> goal_swaps(std::string_view key, const ReadFile& old) {
  return wording_of(key, old).reversals({{"highest", "lowest"},
                                         {"higher", "lower"},
                                         {"high", "low"},
                                         {"most", "fewest"},
                                         {"more", "fewer"},
                                         {"biggest", "smallest"},
                                         {"bigger", "smaller"}});
}

Swap verdict_title_swap(const ReadFile& old, Last last) {
  if (last == old.rules().last) return {};
  Swap swap;
  for (const Fact* fact : old.facts_in_steps("last")) {
    const Excerpt& title = old.file.sheet.steps[*fact->step].title;
    for (auto [from, to] : Opposites{{"Winning", "Losing"}, {"Win", "Lose"}}) {
      if (last == Last::wins) from.swap(to);
      if (title.text == from) swap.push_back({title.span(), to});
    }
  }
  return swap;
}

Swap deck_size_swap(const ReadFile& old, const Rules& wanted) {
  if (wanted.game != GameKind::word_nim) return {};
  const auto rounds = [](const Rules& rules) {
    return piece_count(rules) / static_cast<Count>(std::max(rules.layout, 1));
  };
  std::vector<Span> texts;
  for (const Step& step : old.file.sheet.steps) texts.push_back(step.text.span());
  const Wording steps(old, texts);
  Swap swap;
  for (std::size_t at = 0; at + 1 < steps.tokens().size(); ++at) {
    const Token& token = steps.tokens()[at];
    const std::string& next = steps.tokens()[at + 1].text;
    if (token.kind != Token::Kind::number) continue;
    if (token.value == piece_count(old.rules()) &&
        (next.starts_with("card") || next.starts_with("letter") || next.starts_with("tile"))) {
      std::ranges::copy(steps.renumbered(at, piece_count(wanted)), std::back_inserter(swap));
    } else if (token.value == rounds(old.rules()) &&
               (next.starts_with("round") || next.starts_with("deal") ||
                next.starts_with("layout"))) {
      std::ranges::copy(steps.renumbered(at, rounds(wanted)), std::back_inserter(swap));
    }
  }
  return swap;
}

Swap needs_swap(const ReadFile& old, const Rules& wanted) {
  const Count had = piece_count(old.rules());
  const Count count = piece_count(wanted);
  if (had == count || count == 0) return {};
  for (const Excerpt& need : old.file.sheet.needs) {
    if (std::ranges::count(block_rules(), need.text, &BlockRule::equipment) > 0) continue;
    const Wording wording(old, {need.span()});
    const auto& tokens = wording.tokens();
    const auto number = std::ranges::find(tokens, Token::Kind::number, &Token::kind);
    if (number == tokens.end()) continue;
    // A generous count, such as a box of 50, stays for as long as it is enough.
    const bool too_few = number->value > had && number->value < count && !wanted.is_word_game() &&
                         mentions(need, old.reading.nouns.pieces);
    if (number->value == had || too_few)
      return wording.renumbered(static_cast<std::size_t>(number - tokens.begin()), count);
  }
  return {};
}

Swap players_swap(const ReadFile& old, int players) {
  const Excerpt& row = old.file.sheet.players;
  const Wording wording(old, {row.span()});
  const auto& tokens = wording.tokens();
  const auto number = std::ranges::find(tokens, Token::Kind::number, &Token::kind);
  if (std::ranges::count(tokens, Token::Kind::number, &Token::kind) != 1) return {};
  return wording.renumbered(static_cast<std::size_t>(number - tokens.begin()),
                            static_cast<Count>(players));
}

}  // namespace bouton::steps
