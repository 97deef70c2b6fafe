#include "steps/claims.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "steps/claim_kinds.h"
#include "steps/clauses.h"
#include "steps/english.h"
#include "steps/matcher.h"

namespace bouton::steps {
namespace {

class ClaimMaker {
 public:
  ClaimMaker(const ParsedSentence& sentence, std::vector<Tag> tags)
      : words_(sentence.words),
        question_(sentence.question),
        matcher_(english().grammar, words_),
        tags_(std::move(tags)) {
    std::ranges::stable_sort(tags_, {}, &Tag::word);
  }

  Claims run() {
    pair_counts_with_sizes();
    for (const Tag& tag : tags_) {
      if (tag.name == "size" || tag.name == "group_size") {
        add_size(tag);
      } else if (tag.name == "amount") {
        add_amount(tag);
      } else if (tag.name == "side") {
        add_side(tag);
      } else if (is_any_of(tag.name, verdict_claims)) {
        add(tag.name, {}, verdict_clause_at(words_, tag.word));
      } else if (tag.name != "group_count") {
        add_single(tag);
      }
    }
    add_wording("two_sided", verdict_claims);
    add_wording("out", verdict_claims);
    add_wording("several", {"sizes", "each"});
    add_wording("exactly", {"amounts"});
    add_wording("overshoots", {"target"});
    if (tags_.empty() && !question_) add_details();
    return std::move(claims_);
  }

 private:
  std::vector<Count> numbers_at(std::size_t word) const {
    std::vector<Count> numbers = words_[word].more_values;
    if (const auto first = number_in(words_[word])) numbers.insert(numbers.begin(), *first);
    return numbers;
  }

  Claim& add(std::string_view name, std::vector<Count> numbers, Span clause) {
    Claim& claim = claims_.emplace_back(Claim{name, std::move(numbers)});
    claim.place.clause = clause;
    return claim;
  }

  void extend(Claim& claim, const std::vector<Count>& numbers, std::size_t word) const {
    claim.numbers.insert(claim.numbers.end(), numbers.begin(), numbers.end());
    claim.place.clause.end = std::max(claim.place.clause.end, clause_at(words_, word).end);
  }

  Claim* latest(std::string_view name) {
    const auto found = std::ranges::find(claims_.rbegin(), claims_.rend(), name, &Claim::tag);
    return found == claims_.rend() ? nullptr : &*found;
  }

  // Beside other sizes, "two rows of three" gives two of the heaps and not their count.
  void pair_counts_with_sizes() {
    const auto named = [&](std::string_view name) {
      return std::ranges::count(tags_, name, &Tag::name);
    };
    if (named("each") + named("size") < 2) return;
    for (Tag& each : tags_) {
      if (each.name != "each") continue;
      const auto distance = [&](const Tag& tag) {
        if (tag.name != "count") return words_.size() * 4;
        return tag.word < each.word ? each.word - tag.word : tag.word - each.word + 1;
      };
      Tag& count = *std::ranges::min_element(tags_, {}, distance);
      if (count.name != "count") continue;
      count.name = "group_count";
      each.name = "group_size";
      repeats_.emplace_back(each.word, numbers_at(count.word).front());
    }
  }

  void add_size(const Tag& tag) {
    std::vector<Count> sizes = numbers_at(tag.word);
    for (const auto& [word, count] : repeats_) {
      if (word == tag.word)
        sizes.assign(std::min<Count>(count, max_heaps + 1), Count(sizes.front()));
    }
    Claim* list = latest("sizes");
    extend(list != nullptr ? *list : add("sizes", {}, clause_at(words_, tag.word)), sizes,
           tag.word);
  }

  // The 3 of "1-3 or 5", but not that of "1-3-4".
  bool ends_a_range(std::size_t word, Count from) {
    const auto is_dash = [&](std::size_t at) {
      return at < words_.size() && matcher_.reach("dash", at) > at;
    };
    return word > 1 && is_dash(word - 1) && words_[word - 2].value == from &&
           from < words_[word].value && words_[word].more_values.empty() &&
           !(is_dash(word - 3) && has_number_at(words_, word - 4)) &&
           !(is_dash(word + 1) && has_number_at(words_, word + 2));
  }

  // A list that names an amount again is a second list, as in "I take 1 or 2 and you take 2 or 3".
  void add_amount(const Tag& tag) {
    std::vector<Count> amounts = numbers_at(tag.word);
    Claim* list = latest("amounts");
    if (list != nullptr && ends_a_range(tag.word, list->numbers.back())) {
      const Count from = list->numbers.back() + 1;
      amounts.resize(std::min<Count>(amounts.front() - from, max_take_amounts) + 1);
      std::iota(amounts.begin(), amounts.end(), from);
    }
    const bool again = list != nullptr && list->numbers.size() > 1 &&
                       std::ranges::count(list->numbers, amounts.front()) > 0;
    if (list == nullptr || again) list = &add("amounts", {}, clause_at(words_, tag.word));
    extend(*list, amounts, tag.word);
  }

  void add_side(const Tag& tag) {
    constexpr Count longest = 1000;
    const Count side = std::min(numbers_at(tag.word).front(), longest);
    if (first_side_) {
      add("layout", {*first_side_ * side}, clause_at(words_, tag.word));
      first_side_.reset();
    } else {
      first_side_ = side;
    }
  }

  // Plain words of the sentence that back up a claim of `backed`, or that limit it.
  void add_wording(std::string_view wording, Tags backed) {
    const auto claim =
        std::ranges::find_if(claims_, [&](const Claim& one) { return is_any_of(one.tag, backed); });
    if (claim != claims_.end() && matcher_.finds(wording)) {
      add(wording, {}, claim->place.clause);
    }
  }

  // These give no rule, but they belong to one and must change when it does.
  void add_details() {
    add_legal_example();
    if (matcher_.finds("aside")) return;
    for (const std::string_view detail : {"whole_heap", "of_gaps", "of_splitting"}) {
      if (matcher_.finds(detail)) {
        add(detail, {}, {words_.front().span.begin, words_.back().span.end});
      }
    }
  }

  // Other examples may show a mistake, or another game.
  void add_legal_example() {
    if (matcher_.finds("denial")) return;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const std::vector<Match> matches = matcher_.match("legal_example", at);
      if (matches.empty()) continue;
      add("shown_amount", matches.front().atoms.front().numbers, clause_at(words_, at));
    }
  }

  void add_single(const Tag& tag) {
    struct Shift {
      std::string_view role;
      std::string_view claim;
      int by = 0;
    };
    constexpr std::array<Shift, 5> shifts = {{{"count", "heap_count", 0},
                                              {"over", "least", 1},
                                              {"under", "most", -1},
                                              {"few_vowels", "min_vowels", 1},
                                              {"short_word", "min_word", 1}}};
    std::vector<Count> numbers = numbers_at(tag.word);
    std::string_view name = tag.name;
    if (const auto* shift = std::ranges::find(shifts, name, &Shift::role); shift != shifts.end()) {
      name = shift->claim;
      const Count number = std::min(numbers.front(), max_heap_size + 1);
      numbers = {shift->by < 0 ? number - std::min<Count>(number, 1) : number + Count(shift->by)};
    }
    add(name, std::move(numbers), clause_at(words_, tag.word));
  }

  const std::vector<Word>& words_;
  bool question_;
  Matcher matcher_;
  std::vector<Tag> tags_;
  std::vector<std::pair<std::size_t, Count>> repeats_;  // a size's word, and how many heaps have it
  std::optional<Count> first_side_;
  Claims claims_;
};

}  // namespace

std::optional<Count> number_in(const Word& word) {
  if (word.kind == Token::Kind::number || word.kind == Token::Kind::ordinal) return word.value;
  static const std::map<std::string_view, Count> stand_ins = {
      {"no", 0},     {"none", 0},     {"nothing", 0}, {"a", 1},     {"an", 1},   {"single", 1},
      {"lone", 1},   {"solitary", 1}, {"singly", 1},  {"once", 1},  {"next", 1}, {"ones", 1},
      {"pair", 2},   {"pairs", 2},    {"couple", 2},  {"twice", 2}, {"both", 2}, {"twos", 2},
      {"thrice", 3}, {"trio", 3},     {"threes", 3},  {"fours", 4}, {"fives", 5}};
  const auto found = stand_ins.find(word.text);
  return found == stand_ins.end() ? std::nullopt : std::optional(found->second);
}

Claims claims_from(const ParsedSentence& sentence, std::vector<Tag> tags) {
  return ClaimMaker(sentence, std::move(tags)).run();
}

}  // namespace bouton::steps
