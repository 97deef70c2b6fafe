#pragma once

#include <optional>
#include <string>

#include "text/unicode.h"

// The kinds of character that tokens are made of.
namespace bouton::steps {

inline bool is_ascii_digit(char32_t character) { return character >= '0' && character <= '9'; }
inline bool is_wide_digit(char32_t character) { return character >= U'０' && character <= U'９'; }

inline bool is_word_part(char32_t character) {
  const bool accent = character >= 0x300 && character <= 0x36f;
  return accent || is_letter(character);
}

// Pictures that do say something, as the plain sign for each.
inline std::optional<std::string> sign_for(char32_t picture) {
  if (is_among(picture, U"❌❎✗✘🚫⛔")) return "✗";
  const std::size_t at = std::u32string_view(U"➕➖➗✖").find(picture);
  if (at == std::u32string_view::npos) return std::nullopt;
  return to_utf8(std::u32string(1, std::u32string_view(U"+−÷×")[at]));
}

// Spaces, and the pictures that children decorate a sentence with.
inline bool says_nothing(char32_t character) {
  return character <= ' ' || character == 0xa0 || character == 0xad || character == 0xfeff ||
         (character >= 0x2000 && character <= 0x200f) || character == 0x202f ||
         character == 0x3000 || (character >= 0x2600 && character <= 0x27bf) ||
         character == 0x2b50 || character == 0xfe0f ||
         (character >= 0x1f300 && character <= 0x1faff);
}

}  // namespace bouton::steps
