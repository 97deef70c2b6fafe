#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/rules.h"
#include "text/excerpt.h"

namespace bouton::steps {

struct Token {
  enum class Kind { word, number, ordinal, mark };
  Kind kind = Kind::word;
  std::string text;           // folded and without apostrophes; a number's digits; "-" for any dash
  std::string written;        // the same before any repair, or the joining of a number
  Count value = 0;            // of a number or ordinal
  Span span;                  // in the file
  bool capital = false;       // its first letter
  bool all_capitals = false;  // every letter
  bool possessive = false;    // "heap's"
  bool hyphenated = false;    // to the token before
  bool quoted = false;        // in quotation marks, backticks or emphasis

  bool is(std::string_view other) const { return text == other; }
};

// Words, digits and punctuation. Quotation marks and Markdown's marks, tags and link addresses
// leave no token, and the bullet of a nested list is a ";".
std::vector<Token> tokenize(const Excerpt& excerpt);

// The comments and struck-out text, which leave no token either.
std::vector<Span> withdrawn_in(const Excerpt& excerpt);

// Makes one token of each number written in words: "twenty-one", "half a dozen", "third".
std::vector<Token> join_numbers(const std::vector<Token>& tokens);

struct Sentence {
  Excerpt excerpt;
  std::vector<Token> tokens;  // without the closing punctuation; never empty
  bool question = false;
};

// A short question that is really a condition ("Can't move? You lose.") stays with its answer.
std::vector<Sentence> split_sentences(const Excerpt& excerpt);

// The part of `whole` that `span` covers, with its own line.
Excerpt excerpt_within(const Excerpt& whole, Span span);

}  // namespace bouton::steps
