#include "steps/number_checks.h"

#include <algorithm>

namespace bouton::steps {
namespace {

bool covers(Matcher& sentence, std::string_view rule, std::size_t word) {
  constexpr std::size_t longest_lead = 24;
  for (std::size_t at = word - std::min(word, longest_lead); at <= word; ++at) {
    if (sentence.reach(rule, at) > word) return true;
  }
  return false;
}

bool is_odd(Matcher& sentence, const Tag& tag) {
  const auto covered_by = [&](std::string_view rule) { return covers(sentence, rule, tag.word); };
  const bool has_own_rule =
      is_any_of(tag.name, {"amount", "least", "most", "over", "under", "layout", "min_word", "size",
                           "total", "each", "start", "target"});
  return has_own_rule ? covered_by("odd_number") || covered_by("odd_" + std::string(tag.name))
                      : tag.name == "excluded" && covered_by("odd_number");
}

bool leaves_a_list_open(Matcher& sentence, const SentenceTags& tagged, const Tag& tag) {
  return is_any_of(tag.name, {"amount", "size"}) && tag.word > 0 &&
         !tagged.has({"most", "any", "squares", "step"}) &&
         sentence.words()[tag.word].more_values.empty() &&
         sentence.reach("open_list", tag.word - 1) > tag.word;
}

// Before "Or take two" there was another choice, which must not be lost.
bool starts_at_a_later_choice(Matcher& sentence, const SentenceTags& tagged) {
  const auto first = std::ranges::find(tagged.tags, "amount", &Tag::name);
  return first != tagged.tags.end() &&
         (sentence.reach("another_option", 0) > 0 ||
          (!tagged.has({"most", "any"}) && covers(sentence, "later_option", first->word)));
}

// After ", so" the same heaps are given again.
bool restates_its_sizes(const std::vector<Word>& words, const SentenceTags& tagged) {
  const auto so = std::ranges::adjacent_find(
      words, [](const Word& one, const Word& next) { return one.is(",") && next.is("so"); });
  const auto has_size = [&](bool after) {
    return std::ranges::any_of(tagged.tags, [&](const Tag& tag) {
      return tag.name == "size" &&
             (tag.word > static_cast<std::size_t>(so - words.begin())) == after;
    });
  };
  return has_size(false) && has_size(true);
}

// The six of "Take six counters, two in one pile and four in the other" is no heap.
bool starts_with_its_total(Matcher& sentence, const SentenceTags& tagged) {
  std::vector<std::size_t> sizes;
  for (const Tag& tag : tagged.tags) {
    if (tag.name == "size") sizes.push_back(tag.word);
  }
  if (sizes.size() < 3 || sentence.reach("supply", sizes.front()) <= sizes.front()) return false;
  Count rest = 0;
  for (const std::size_t word : std::span(sizes).subspan(1)) rest += sentence.words()[word].value;
  return rest == sentence.words()[sizes.front()].value &&
         !covers(sentence, "heap_of", sizes.front());
}

// "Check that there are 21" states the size again, though it is worded like advice.
bool recounts_otherwise(std::deque<Matcher>& sentences, const SheetTags& tags, std::size_t at) {
  if (!tags[at].tags.empty() || !sentences[at].finds("recount")) return false;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    for (const Tag& tag : tags[i].tags) {
      if (is_any_of(tag.name, {"size", "total", "each", "layout"}) &&
          std::ranges::count(sentences[at].words(), sentences[i].words()[tag.word].text,
                             &Word::text) > 0)
        return false;
    }
  }
  return true;
}

bool counts_in_small_units(Matcher& sentence, const SentenceTags& tagged) {
  return tagged.has({"amount", "most", "size", "start", "target"}) &&
         sentence.finds("in_small_units");
}

// "Start at ___" leaves nothing to tag, and the rest would be read as if it were not there.
bool lacks_a_number(Matcher& sentence, const SheetTags& sheet) {
  return (sentence.finds("missing_start") && any_has(sheet, {"target"}) &&
          !any_has(sheet, {"start", "first"})) ||
         (sentence.finds("missing_size") && any_has(sheet, {"size"}) && !any_has(sheet, {"count"}));
}

}  // namespace

void check_numbers(std::deque<Matcher>& sentences, SheetTags& tags) {
  bool small_units = false;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    small_units = small_units || counts_in_small_units(sentences[i], tags[i]);
  }
  bool offered_a_take = false;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    Matcher& sentence = sentences[i];
    SentenceTags& tagged = tags[i];
    const auto is_doubtful = [&](const Tag& tag) {
      return is_odd(sentence, tag) || leaves_a_list_open(sentence, tagged, tag) ||
             (small_units && covers(sentence, "in_large_units", tag.word));
    };
    const bool lost_a_choice = !offered_a_take && starts_at_a_later_choice(sentence, tagged);
    if (lost_a_choice || lacks_a_number(sentence, tags) || recounts_otherwise(sentences, tags, i) ||
        starts_with_its_total(sentence, tagged) || restates_its_sizes(sentence.words(), tagged) ||
        std::ranges::any_of(tagged.tags, is_doubtful))
      tagged.twisted = true;
    offered_a_take = offered_a_take || tagged.has({"amount", "most", "any"});
  }
}

}  // namespace bouton::steps
