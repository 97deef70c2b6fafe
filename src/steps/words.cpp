#include "steps/words.h"

#include <array>

#include "steps/spelling.h"
#include "text/unicode.h"

namespace bouton::steps {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 20> odd_plurals = {
    {{"leaf", "leaves"},      {"loaf", "loaves"},      {"shelf", "shelves"},
     {"knife", "knives"},     {"mouse", "mice"},       {"goose", "geese"},
     {"tooth", "teeth"},      {"man", "men"},          {"sheep", "sheep"},
     {"fish", "fish"},        {"penny", "pennies"},    {"domino", "dominoes"},
     {"cookie", "cookies"},   {"sweetie", "sweeties"}, {"pie", "pies"},
     {"brownie", "brownies"}, {"potato", "potatoes"},  {"tomato", "tomatoes"},
     {"smartie", "smarties"}, {"zombie", "zombies"}}};

void add_symbol(const Grammar& grammar, const std::string& name, Word& word) {
  const auto symbol = grammar.symbol(name);
  if (symbol && !word.has(*symbol)) word.symbols.push_back(*symbol);
}

// Adverbs and superlatives qualify a rule, so an unknown one is never guessed to be a noun.
bool could_qualify(const std::string& text) {
  return text.size() > 5 &&
         (text.ends_with("ly") || text.ends_with("est") || text.ends_with("most"));
}

void classify_word(const Grammar& grammar, Word& word) {
  for (const auto& form : base_forms(grammar, word.text)) add_symbol(grammar, form, word);
  const bool closed = std::any_of(word.symbols.begin(), word.symbols.end(),
                                  [&](Symbol symbol) { return grammar.is_closed(symbol); });
  const bool known = word.symbols.size() > 1;  // beside %token
  const std::size_t length = to_utf32(word.text).size();
  const auto mark = [&](bool holds, const char* name) {
    if (holds) add_symbol(grammar, name, word);
  };
  const bool open = !closed && length > 1 && (known || !could_qualify(word.text));
  mark(open, "%open");
  mark(true, "%word");
  mark(!word.possessive && singular_of(word.text) != word.text, "%plural");
  mark(word.text.ends_with("ing") && length > 4, "%ing");
  mark(word.text.ends_with("ed") && length > 4, "%ed");
  mark(length == 1, "%letter");
  mark(length == 2 && word.text.ends_with('s') &&
           (word.possessive || (word.capital && !word.all_capitals)),
       "%letters");
  mark(word.capital, "%capital");
  mark(word.all_capitals, "%capitals");
  mark(word.quoted, "%quoted");
}

std::vector<Token> respelled(const Grammar& grammar, const std::vector<Token>& tokens) {
  std::vector<Token> result;
  for (Token token : tokens) {
    // A short word with a capital may be a name: "Sam" is no slip for "same".
    const bool name = token.capital && token.text.size() < 5;
    if (token.kind == Token::Kind::word && !name) token.text = repaired(grammar, token.text);
    const auto* meant = grammar.respelling_of(token.text);
    if (meant == nullptr) {
      result.push_back(token);
      continue;
    }
    for (const auto& text : *meant) {
      result.emplace_back(token).text = text;
      token.capital = false;
    }
  }
  return result;
}

bool is_a_fraction(const Token& token) {
  return token.kind == Token::Kind::mark &&
         ((token.text.front() >= '0' && token.text.front() <= '9') || token.is("½") ||
          token.is("¼") || token.is("¾"));
}

// A dash or hyphen between two numbers is "–", which unlike "-" is never a mere pause.
std::vector<Token> with_number_dashes(const std::vector<Token>& tokens) {
  std::vector<Token> result;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.hyphenated && has_number_at(tokens, at) && has_number_at(tokens, at - 1)) {
      result.push_back({Token::Kind::mark, "–", "-", 0, {token.span.begin - 1, token.span.begin}});
    }
    result.push_back(token);
    if (token.is("-") && has_number_at(tokens, at - 1) && has_number_at(tokens, at + 1))
      result.back().text = "–";
  }
  return result;
}

// In "1, 3, ..., 9" the 3 stands for 5 and 7 too, provided that the whole list climbs evenly.
void fill_in_ellipsis(std::vector<Word>& words, std::size_t last_given) {
  constexpr Count most_left_out = 1000;
  const auto follows_a_number = [&](std::size_t at) {
    return at >= 2 && has_number_at(words, at) && words[at - 1].is(",") &&
           has_number_at(words, at - 2);
  };
  if (!follows_a_number(last_given)) return;
  std::size_t end = last_given + 1;
  const auto skips = [&](std::string_view text) {
    const bool found = end < words.size() && words[end].is(text);
    if (found) ++end;
    return found;
  };
  skips(",");
  if (!skips("…")) return;
  for (const std::string_view joint : {",", "or", "and"}) skips(joint);
  const Count from = words[last_given].value;
  const Count before = words[last_given - 2].value;
  if (!has_number_at(words, end) || before >= from || from >= words[end].value) return;
  const Count step = from - before;
  for (std::size_t at = last_given; follows_a_number(at); at -= 2) {
    if (words[at].value - words[at - 2].value != step) return;
  }
  const Count way = words[end].value - from;
  if (way % step != 0 || way / step > most_left_out) return;
  for (Count gone = step; gone < way; gone += step) {
    words[last_given].more_values.push_back(from + gone);
  }
}

// Matching takes time in the cube of a sentence's length, and a list may hold thousands of numbers.
std::vector<Word> with_lists_folded(std::vector<Word> words) {
  constexpr std::size_t kept_apart = 8;
  const auto goes_on = [&](std::size_t at) {
    return has_number_at(words, at + 1) && words[at].is(",");
  };
  std::vector<Word> folded;
  std::size_t in_a_row = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (in_a_row >= kept_apart && folded.back().kind == Token::Kind::number && goes_on(at) &&
        goes_on(at + 2)) {
      folded.back().more_values.push_back(words[++at].value);
      folded.back().span.end = words[at].span.end;
      continue;
    }
    if (words[at].kind == Token::Kind::number) {
      ++in_a_row;
    } else if (!goes_on(at)) {
      in_a_row = 0;
    }
    folded.push_back(std::move(words[at]));
  }
  return folded;
}

}  // namespace

std::vector<Word> look_up_words(const Grammar& grammar, const std::vector<Token>& tokens) {
  std::vector<Word> words;
  for (const Token& token : with_number_dashes(join_numbers(respelled(grammar, tokens)))) {
    Word& word = words.emplace_back(Word{token});
    add_symbol(grammar, "%token", word);
    if (word.kind == Token::Kind::word) {
      classify_word(grammar, word);
      continue;
    }
    add_symbol(grammar, word.text, word);
    if (word.quoted && word.kind != Token::Kind::mark) add_symbol(grammar, "%quoted", word);
    if (word.kind == Token::Kind::number) add_symbol(grammar, "%number", word);
    if (word.kind == Token::Kind::number && word.value <= 8) add_symbol(grammar, "%few", word);
    if (is_a_fraction(word)) add_symbol(grammar, "%fraction", word);
    if (word.kind == Token::Kind::ordinal) add_symbol(grammar, "%ordinal", word);
  }
  for (std::size_t at = 0; at < words.size(); ++at) fill_in_ellipsis(words, at);
  return with_lists_folded(std::move(words));
}

std::string singular_of(const std::string& noun) {
  for (const auto& [one, many] : odd_plurals) {
    if (noun == many) return std::string(one);
  }
  if (noun.size() < 4 || !noun.ends_with('s') || noun.ends_with("ss") || noun.ends_with("us")) {
    return noun;
  }
  if (noun.ends_with("ies")) return noun.substr(0, noun.size() - 3) + "y";
  const bool hissing = noun.ends_with("ches") || noun.ends_with("shes") || noun.ends_with("xes") ||
                       noun.ends_with("sses");
  return noun.substr(0, noun.size() - (hissing ? 2 : 1));
}

std::string plural_of(const std::string& noun) {
  for (const auto& [one, many] : odd_plurals) {
    if (noun == one) return std::string(many);
  }
  if (noun.size() > 2 && noun.ends_with('y') && noun.find_last_of("aeou") != noun.size() - 2) {
    return noun.substr(0, noun.size() - 1) + "ies";
  }
  const bool hissing =
      noun.ends_with("ch") || noun.ends_with("sh") || noun.ends_with('x') || noun.ends_with('s');
  return noun + (hissing ? "es" : "s");
}

}  // namespace bouton::steps
