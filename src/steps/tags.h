#pragma once

#include <functional>
#include <optional>
#include <span>

#include "steps/claim.h"
#include "steps/parsed.h"

// What the words of a sheet are for. tests/steps/data/README.md defines each tag.
namespace bouton::steps {

// The role of a number, such as "size", or something that a sentence says, such as "wins".
struct Tag {
  std::string_view name;
  std::size_t word = 0;
};

// The next best reading of one place: `tag` in the stead of `replaced`. Either may be empty.
struct Alternative {
  std::size_t word = 0;
  std::string_view replaced;
  std::string_view tag;
  bool rivals = false;  // it is nearly as likely
};

struct SentenceTags {
  std::vector<Tag> tags;
  std::vector<Alternative> alternatives;  // those that are likely enough to heed
  bool twisted = false;                   // it may state a rule that no tag stands for

  bool has(Tags names) const {
    return std::ranges::any_of(tags, [&](const Tag& tag) { return is_any_of(tag.name, names); });
  }
};

// One entry for each of sentences_of().
using SheetTags = std::vector<SentenceTags>;
using Tagger = std::function<SheetTags(std::span<const ParsedStep>, bool word_game)>;

inline bool any_has(const SheetTags& sheet, Tags names) {
  return std::ranges::any_of(sheet, [&](const SentenceTags& one) { return one.has(names); });
}

// The tagger that is compiled in.
SheetTags tag_sheet(std::span<const ParsedStep> steps, bool word_game);

// Its value if it is a number, an ordinal, or a word such as "single", "pair" or "twice".
std::optional<Count> number_in(const Word& word);

}  // namespace bouton::steps
