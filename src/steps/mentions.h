#pragma once

#include "steps/tokens.h"

// Looking for words in the steps that are being rewritten.
namespace bouton::steps {

// Whether `text` has a sentence with the same words.
bool is_sentence_of(const Sentence& sentence, const std::string& text);

bool overlaps(Span one, Span other);
std::vector<Token> words_of(const Excerpt& excerpt);  // with its numbers joined

// Whether the text has any of these words, which are separated by spaces.
bool mentions(const Excerpt& excerpt, std::string_view words);

bool warns_off_the_last(const Excerpt& text);  // "Don't take the last one!"

}  // namespace bouton::steps
