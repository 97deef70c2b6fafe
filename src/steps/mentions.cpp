#include "steps/mentions.h"

#include <algorithm>

#include "text/strings.h"

namespace bouton::steps {

bool is_sentence_of(const Sentence& sentence, const std::string& text) {
  return std::ranges::any_of(split_sentences({text}), [&](const Sentence& other) {
    return std::ranges::equal(sentence.tokens, other.tokens, {}, &Token::text, &Token::text);
  });
}

bool overlaps(Span one, Span other) { return one.begin < other.end && other.begin < one.end; }

std::vector<Token> words_of(const Excerpt& excerpt) { return join_numbers(tokenize(excerpt)); }

bool mentions(const Excerpt& excerpt, std::string_view words) {
  const std::vector<std::string> wanted = split(words, " ");
  return std::ranges::any_of(tokenize(excerpt), [&](const Token& token) {
    return std::ranges::count(wanted, token.text) > 0;
  });
}

bool warns_off_the_last(const Excerpt& text) {
  return mentions(text, "dont avoid") && mentions(text, "last final");
}

}  // namespace bouton::steps
