#pragma once

#include <optional>
#include <span>
#include <vector>

#include "steps/words.h"

// A sheet's text as sentences of words.
namespace bouton::steps {

struct ParsedSentence {
  Excerpt excerpt;
  std::vector<Word> words;
  bool question = false;
};

// What the titles and headings over a text make of it.
struct Standing {
  bool limited = false;    // "First move", "Player 2"
  bool varied = false;     // "Variations", "Make it harder"
  bool forbidden = false;  // "Not allowed"

  Standing operator|(const Standing& other) const {
    return {limited || other.limited, varied || other.varied, forbidden || other.forbidden};
  }
};

struct ParsedStep {
  std::vector<ParsedSentence> title;
  std::vector<ParsedSentence> sentences;
  std::optional<std::size_t> index;  // into RuleSheet::steps
  Standing standing{};               // by the headings alone
};

struct PlacedSentence {
  const ParsedSentence* sentence = nullptr;
  bool in_title = false;
};

ParsedStep parse_step(const Excerpt& title, const Excerpt& text);
std::vector<ParsedSentence> parse_sentences(const Excerpt& text);

// In order, with a step's title before its text.
std::vector<PlacedSentence> sentences_of(std::span<const ParsedStep> steps);

}  // namespace bouton::steps
