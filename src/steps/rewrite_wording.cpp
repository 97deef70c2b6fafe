#include "steps/rewrite_wording.h"

#include <algorithm>
#include <array>

#include "steps/mentions.h"
#include "steps/rewrite_draft.h"
#include "steps/words.h"
#include "text/strings.h"

namespace bouton::steps {
namespace {

bool is_numeral(const Token& token) {
  return token.kind == Token::Kind::number || token.kind == Token::Kind::ordinal;
}

std::string in_case_of(const Token& model, std::string text) {
  if (!model.all_capitals || model.span.end - model.span.begin < 2)
    return model.capital ? capitalised(text) : text;
  for (char& letter : text) letter = capitalised({letter})[0];
  return text;
}

// All the choices together first, then each alone, then all but each.
std::vector<Swap> selections(const std::vector<Swap>& choices) {
  constexpr std::size_t most_choices = 6;
  const auto all_but = [&](std::size_t left_out) {
    Swap swap;
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (at != left_out) swap.insert(swap.end(), choices[at].begin(), choices[at].end());
    }
    return swap;
  };
  if (choices.empty()) return {};
  std::vector<Swap> swaps{all_but(choices.size())};
  if (choices.size() == 1 || choices.size() > most_choices) return swaps;
  for (std::size_t at = 0; at < choices.size(); ++at) swaps.push_back(all_but(at));
  if (choices.size() > 2) swaps.insert(swaps.end(), choices.begin(), choices.end());
  return swaps;
}

}  // namespace

Wording::Wording(const ReadFile& old, const std::vector<Span>& clauses) : old_(old) {
  std::size_t done = 0;
  for (const Span clause : clauses) {
    for (Token& token : words_of(old.file.source.excerpt(clause))) {
      if (token.span.begin < done) continue;
      done = token.span.end;
      tokens_.push_back(std::move(token));
    }
    tokens_.push_back({Token::Kind::mark, "."});
  }
}

Swap Wording::renumbered(std::size_t at, Count value) const {
  const Token& token = tokens_[at];
  if (token.value == value) return {};
  Swap swap{{token.span, numeral_like(token, value)}};
  if (token.kind == Token::Kind::ordinal || (token.value != 1 && value != 1)) return swap;
  if (const auto noun = noun_after(at)) {
    swap.push_back(
        {tokens_[noun->first].span, value == 1 ? noun->second.first : noun->second.second});
  } else if (const Token& next = tokens_[at + 1];
             value == 1 && next.text.size() > 3 && next.text.ends_with('s')) {
    swap.push_back({next.span, singular_of(next.text)});
  }
  return swap;
}

std::vector<Swap> Wording::renumberings(const Renumbering& changes) const {
  std::vector<Swap> choices;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    const Token& token = tokens_[at];
    const Count times = token.is("once") ? 1 : token.is("twice") ? 2 : token.is("thrice") ? 3 : 0;
    const auto change = changes.find(is_numeral(token) ? token.value : times);
    if (change == changes.end() || change->first == change->second) continue;
    if (is_numeral(token)) choices.push_back(renumbered(at, change->second));
    if (times > 0)
      choices.push_back({{token.span, in_case_of(token, times_in_words(change->second))}});
  }
  return selections(choices);
}

std::vector<std::size_t> Wording::find_list(const std::vector<Count>& numbers) const {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < tokens_.size() && places.size() < numbers.size(); ++at) {
    if (tokens_[at].kind == Token::Kind::number && tokens_[at].value == numbers[places.size()] &&
        !counts_heaps(at))
      places.push_back(at);
  }
  return places.size() == numbers.size() ? places : std::vector<std::size_t>{};
}

std::optional<Swap> Wording::relisted(const std::vector<std::size_t>& places,
                                      const std::vector<Count>& numbers,
                                      std::string_view last) const {
  Swap swap;
  if (places.size() == numbers.size()) {
    for (std::size_t at = 0; at < places.size(); ++at)
      std::ranges::copy(renumbered(places[at], numbers[at]), std::back_inserter(swap));
    return swap;
  }
  constexpr std::size_t longest = 12;
  if (places.size() < 2 || numbers.size() < 2 || numbers.size() > longest) return std::nullopt;
  const Nouns& nouns = old_.reading.nouns;
  const auto is_piece = [&](const Token& token) {
    return token.is(nouns.piece) || token.is(nouns.pieces);
  };
  for (std::size_t at = places[0]; at < places.back(); ++at) {
    const Token& token = tokens_[at];
    if (std::ranges::count(places, at) == 0 && !is_piece(token) && !token.is(",") &&
        !token.is(last))
      return std::nullopt;
  }
  const bool ends_in_noun = is_piece(tokens_[places.back() + 1]);
  const bool each_has_noun = ends_in_noun && is_piece(tokens_[places[0] + 1]);
  std::vector<std::string> items;
  for (const Count& number : numbers) {
    items.push_back(numeral_like(tokens_[places[items.empty() ? 0 : 1]], number));
    if (each_has_noun || (ends_in_noun && &number == &numbers.back()))
      items.back() += ' ' + (number == 1 ? nouns.piece : nouns.pieces);
  }
  const Span run{tokens_[places[0]].span.begin,
                 tokens_[places.back() + (ends_in_noun ? 1 : 0)].span.end};
  // Items that have a bullet each keep one each.
  const std::string_view gap =
      old_.file.source.slice({tokens_[places[0]].span.end, tokens_[places[1]].span.begin});
  const std::size_t line = gap.rfind('\n');
  const bool bulleted = line != std::string_view::npos && !trim(gap.substr(line)).empty() &&
                        tokens_[places[1] - 1].is(",");
  return Swap{{run, bulleted ? join(items, gap.substr(line)) : join_in_words(items, last)}};
}

bool Wording::counts_heaps(std::size_t at) const {
  const Nouns& nouns = old_.reading.nouns;
  const auto is_heap = [&](std::size_t place) {
    return place < tokens_.size() &&
           (tokens_[place].is(nouns.heap) || tokens_[place].is(nouns.heaps));
  };
  return tokens_[at].kind == Token::Kind::number &&
         (is_heap(at + 1) || (is_heap(at + 2) && tokens_[at + 1].text.size() > 4 &&
                              !tokens_[at + 1].is(nouns.pieces)));
}

std::vector<Swap> Wording::reversals(const Opposites& opposites) const {
  std::vector<Swap> choices;
  for (const Token& token : tokens_) {
    for (const auto& [one, other] : opposites) {
      if (token.is(one) || token.is(other))
        choices.push_back({{token.span, in_case_of(token, token.is(one) ? other : one)}});
    }
  }
  return selections(choices);
}

std::string Wording::numeral_like(const Token& model, Count value) const {
  const char first = old_.file.source.text()[model.span.begin];
  const bool digits = first >= '0' && first <= '9';
  if (model.kind == Token::Kind::number)
    return digits ? std::to_string(value) : in_case_of(model, in_words(value));
  constexpr std::array<std::string_view, 7> ordinals = {"",       "first", "second", "third",
                                                        "fourth", "fifth", "sixth"};
  if (!digits && value < ordinals.size()) return in_case_of(model, std::string(ordinals.at(value)));
  const Count unit = value % 100 / 10 == 1 ? 0 : value % 10;
  return std::to_string(value) + (unit == 1 ? "st" : unit == 2 ? "nd" : unit == 3 ? "rd" : "th");
}

std::optional<std::pair<std::size_t, std::pair<std::string, std::string>>> Wording::noun_after(
    std::size_t at) const {
  const Nouns& nouns = old_.reading.nouns;
  const auto last_word = [](const std::string& name) { return name.substr(name.rfind(' ') + 1); };
  Opposites forms{{last_word(nouns.piece), last_word(nouns.pieces)},
                  {nouns.heap, nouns.heaps},
                  {"pass", "passes"}};
  for (const std::string& noun :
       split("card vowel letter time game round deal trip run number", " "))
    forms.emplace_back(noun, noun + 's');
  for (std::size_t place = at + 1; place < std::min(at + 4, tokens_.size()); ++place) {
    const Token& token = tokens_[place];
    if (token.kind != Token::Kind::word || token.text.size() < 4) break;
    if (token.is("letter") && tokens_[place + 1].text.starts_with("card")) continue;
    for (const auto& form : forms) {
      if (token.is(form.first) || token.is(form.second)) return {{place, form}};
    }
  }
  return std::nullopt;
}

}  // namespace bouton::steps
