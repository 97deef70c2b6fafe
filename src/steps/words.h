#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "steps/grammar.h"
#include "steps/tokens.h"

namespace bouton::steps {

// A token with every symbol of the grammar that it can stand for.
struct Word : Token {
  std::vector<Symbol> symbols;
  std::vector<Count> more_values;  // the middle of a long list of numbers is one word

  bool has(Symbol symbol) const {
    return std::find(symbols.begin(), symbols.end(), symbol) != symbols.end();
  }
};

template <class Item>
bool has_number_at(const std::vector<Item>& tokens, std::size_t at) {
  return at < tokens.size() && tokens[at].kind == Token::Kind::number;
}

// Spells out contractions, repairs slips, joins numbers and finds each word's base forms.
std::vector<Word> look_up_words(const Grammar& grammar, const std::vector<Token>& tokens);

std::string singular_of(const std::string& noun);
std::string plural_of(const std::string& noun);

}  // namespace bouton::steps
