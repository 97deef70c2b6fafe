#include <algorithm>

#include "steps/claim_kinds.h"
#include "steps/settle.h"
#include "steps/suggestions.h"

namespace bouton::steps {
namespace {

class TakeSettler {
 public:
  TakeSettler(Ledger& ledger, Rules& rules)
      : ledger_(ledger),
        rules_(rules),
        take_(rules.take),
        suggestion_(with_nouns("Take 1, 2 or 3 {pieces}.", ledger.reading().nouns)) {}

  void run() {
    for (const Claim* claim : ledger_.all({"least"})) tighten(least_, *claim);
    for (const Claim* claim : ledger_.all({"most"})) tighten(most_, *claim);
    choose_base();
    for (const Claim* claim : ledger_.all({"excluded"})) narrow(*claim);
    if (take_.kind == Take::Kind::listed && (take_.amounts.empty() || take_.amounts.front() == 0)) {
      return ledger_.refuse(*base_, suggestion_);
    }
    for (const Claim* claim : ledger_.all(amount_claims)) {
      if (base_ != nullptr && claim != base_ && !fits(*claim)) clash(*base_, *claim);
    }
    // A lone amount is more often part of a list that was missed than the only move.
    const bool of_pairs = rules_.move == MoveKind::adjacent && take_.at(0) > 1;
    if (take_.amounts.size() == 1 && !ledger_.first({"exactly"}) && !of_pairs) {
      ledger_.refuse(*base_, suggestion_);
    }
    if (rules_.move == MoveKind::fibonacci) {
      check_fibonacci_opening();
    } else {
      for (const Claim* ban : ledger_.all({"not_all", "opening_most"})) {
        ledger_.refuse(*ban, suggestion_);
      }
    }
    for (const Claim* whole : ledger_.all({"whole_heap"})) {
      ledger_.cite("take", *whole);
      if (base_ != nullptr) clash(*base_, *whole);
    }
    for (const Claim* shown : ledger_.all({"shown_amount"})) {
      if (base_ == nullptr || take_.allows(shown->number())) continue;
      ledger_.cite("take", *shown);
      clash(*base_, *shown);
    }
    const auto limited = ledger_.all({"for_one_turn"});
    if (!limited.empty() && ledger_.all({"amounts", "most"}).size() == 1) {
      ledger_.refuse(*limited.front(), suggestion_);
    }
    check_overshooting();
    check_a_limit_is_stated();
  }

 private:
  void clash(const Claim& one, const Claim& other) {
    const bool in_order = one.place.clause.begin <= other.place.clause.begin;
    ledger_.contradict("take", in_order ? one : other, in_order ? other : one);
  }

  // "At least one" goes with any other lower bound.
  void tighten(const Claim*& bound, const Claim& claim) {
    const bool lower = claim.tag == "least";
    if (bound != nullptr && bound->number() != claim.number() &&
        !(lower && std::min(bound->number(), claim.number()) == 1)) {
      clash(*bound, claim);
    }
    if (bound == nullptr || (lower && claim.number() > bound->number())) bound = &claim;
  }

  // "You can take one. Two is allowed as well." One step builds the list up as it goes.
  bool is_one_list(const std::vector<const Claim*>& lists) const {
    if (lists.size() < 2 || ledger_.first({"exactly", "for_one_turn", "least", "most", "any"}))
      return false;
    const auto breaks_off = [](const Claim* one, const Claim* next) {
      return !one->place.step || one->place.step != next->place.step || one->place.in_title ||
             one->numbers.back() >= next->number() ||
             std::min(one->numbers.size(), next->numbers.size()) > 1;
    };
    return std::ranges::adjacent_find(lists, breaks_off) == lists.end();
  }

  void choose_base() {
    auto lists = ledger_.all({"amounts"});
    if (is_one_list(lists)) {
      joined_ = *lists.front();
      for (const Claim* list : std::span(lists).subspan(1)) {
        joined_.numbers.insert(joined_.numbers.end(), list->numbers.begin(), list->numbers.end());
      }
      lists = {&joined_};
    }
    const auto longest = std::ranges::max_element(
        lists, {}, [](const Claim* claim) { return claim->numbers.size(); });
    // Beside a bound, "you may take just one" only gives an instance.
    const bool bounded = most_ != nullptr || ledger_.first({"any"}) != nullptr;
    if (const Claim* squares = ledger_.first({"squares"})) {
      base_ = squares;
      take_.kind = Take::Kind::squares;
    } else if (longest != lists.end() && ((*longest)->numbers.size() > 1 || !bounded)) {
      base_ = *longest;
      take_ = Take::listed(base_->numbers);
    } else if (most_ != nullptr) {
      base_ = most_;
      std::vector<Count> amounts;
      for (Count amount = least_ != nullptr ? least_->number() : 1;
           amount <= most_->number() && amounts.size() <= max_take_amounts; ++amount) {
        amounts.push_back(amount);
      }
      take_ = Take::listed(std::move(amounts));
    } else if (least_ != nullptr && least_->number() != 1) {
      ledger_.refuse(*least_, suggestion_);
    }
  }

  // A range may have exceptions within its own step, but a listed amount cannot be forbidden.
  void narrow(const Claim& claim) {
    const Take excluded = Take::listed(claim.numbers);
    if (std::ranges::none_of(claim.numbers, [&](Count amount) { return take_.allows(amount); })) {
      return;
    }
    if (take_.kind != Take::Kind::listed) return ledger_.refuse(claim, suggestion_);
    if (base_ != most_ || base_->place.step != claim.place.step) clash(*base_, claim);
    std::erase_if(take_.amounts, [&](Count amount) { return excluded.allows(amount); });
  }

  bool fits(const Claim& claim) const {
    const bool listed = take_.kind == Take::Kind::listed;
    // Beside "at least 1", a list that starts higher may give only the larger takes.
    if (claim.tag == "least" && base_->tag == "amounts" && claim.number() > 0)
      return take_.at(0) == claim.number();
    if (claim.tag == "least") return take_.at(0) >= claim.number();
    if (claim.tag == "most") return listed && take_.amounts.back() == claim.number();
    if (claim.tag == "any") {
      return base_ == most_ || base_->place.sentence.offset == claim.place.sentence.offset;
    }
    if (claim.tag != "amounts" || base_ == &joined_) return true;
    if (listed && claim.numbers.size() > 1) return Take::listed(claim.numbers) == take_;
    return std::ranges::all_of(claim.numbers, [&](Count amount) { return take_.allows(amount); });
  }

  // The first move of Fibonacci Nim may be anything short of the whole heap.
  void check_fibonacci_opening() {
    const Nouns& nouns = ledger_.reading().nouns;
    for (const Claim* limit : ledger_.all({"opening_most"})) {
      ledger_.cite("move", *limit);
      if (rules_.heaps.size() == 1 && limit->number() == rules_.heaps.front() - 1) continue;
      ledger_.refuse(*limit, with_nouns("On the first move, do not take the whole {heap}.", nouns));
    }
    if (ledger_.first({"not_all", "opening_most"}) != nullptr) return;
    const Claim& doubling = *ledger_.first({"double"});
    ledger_.dispute("move", doubling,
                    with_nouns("With " + quotation_of(doubling) +
                                   ", the first move needs a rule too. Write \"On the first move, "
                                   "take any number but not the whole {heap}.\"",
                               nouns));
  }

  // "Reach 32 or go past it" is the same game only if every smaller step could land on it.
  void check_overshooting() {
    const bool has_gaps = take_.kind == Take::Kind::listed
                              ? take_.amounts.back() != take_.amounts.size()
                              : take_.kind != Take::Kind::any;
    if (const Claim* claim = ledger_.first({"overshoots"}); claim != nullptr && has_gaps) {
      ledger_.refuse(*claim, "Whoever reaches exactly 21 wins.");
    }
  }

  // One heap and no limit would be over in a move, so the limit must have been left out.
  void check_a_limit_is_stated() {
    if (take_.kind != Take::Kind::any || ledger_.first({"any", "double", "split"})) return;
    if (rules_.heaps.size() > 1 &&
        ledger_.first({"least", "one_heap", "same_from_both", "heap_limit"}))
      return;
    ledger_.miss("take", "The steps do not say how many a turn may take. Write, for example, \"" +
                             suggestion_ + '"');
  }

  Ledger& ledger_;
  Rules& rules_;
  Take& take_;
  std::string suggestion_;
  const Claim* least_ = nullptr;
  const Claim* most_ = nullptr;
  const Claim* base_ = nullptr;  // the claim that the amounts come from
  Claim joined_;
};

}  // namespace

void settle_take(Ledger& ledger, Rules& rules) {
  ledger.borrow(amount_claims, limiting_claims);
  ledger.cite_all("take", amount_claims);
  TakeSettler(ledger, rules).run();
}

}  // namespace bouton::steps
