#include "steps/checks.h"

#include <algorithm>
#include <deque>
#include <set>

#include "steps/claim_kinds.h"
#include "steps/english.h"
#include "steps/headings.h"
#include "steps/matcher.h"
#include "steps/number_checks.h"
#include "steps/spelling.h"

namespace bouton::steps {
namespace {

bool states_a_known_twist(Matcher& sentence) {
  const bool grants = sentence.finds("extra_freedom") && !sentence.finds("denial");
  return (grants || sentence.finds("repeating")) && !sentence.finds("wondering");
}

bool makes_new_neighbours(Matcher& sentence) {
  return sentence.finds("laid_in_a_ring") ||
         ((sentence.finds("closing_up") || sentence.finds("joined_ends")) &&
          !sentence.finds("denial"));
}

// Only letter_lists.h can read these, and it does not ask the tagger.
bool lists_letters_or_words(Matcher& sentence) {
  return sentence.finds("letters_counted") ||
         (sentence.finds("odd_vowel") && sentence.finds("about_vowels") &&
          !sentence.finds("denial")) ||
         (sentence.finds("named_word") && sentence.finds("ruling") && !sentence.finds("aside"));
}

// The network has no way to tell what another language, or nonsense, says.
bool is_not_english(const std::vector<Word>& words) {
  const auto is_word = [](const Word& word) { return word.kind == Token::Kind::word; };
  const auto strange = std::ranges::count_if(words, [&](const Word& word) {
    return is_word(word) && word.text.size() > 2 && (!word.capital || &word == words.data()) &&
           !is_english(word.text) && !is_known(english().grammar, word.text);
  });
  return strange >= 2 && 2 * strange >= std::ranges::count_if(words, is_word);
}

bool goes_against_a_plain_verdict(Matcher& sentence, const SentenceTags& tagged) {
  if (sentence.finds("stuck_scores")) return tagged.has({"wins"});
  if (sentence.finds("turning_round")) return false;
  const bool good = sentence.finds("about_winning");
  const bool moved_last = sentence.finds("last_move");
  if (good == sentence.finds("losing") || moved_last == sentence.finds("out_of_moves"))
    return false;
  if (moved_last && sentence.finds("denial")) return false;
  return tagged.has({good == moved_last ? "loses" : "wins"});
}

// "Can't go? Good news! You win" has its condition a sentence or two before its outcome.
bool misreads_an_answer(std::deque<Matcher>& sentences, std::size_t at,
                        const SentenceTags& tagged) {
  constexpr std::size_t longest_outcry = 3;
  const bool good = sentences[at].reach("good_for_you", 0) > 0;
  if (!good && sentences[at].reach("bad_for_you", 0) == 0) return false;
  for (std::size_t before = at; before-- > 0;) {
    if (sentences[before].reach("only_stuck", 0) > 0) return !tagged.has({good ? "loses" : "wins"});
    if (sentences[before].words().size() > longest_outcry || before + 1 < at) break;
  }
  return false;
}

// "Not allowed: Copying" seems a mere remark, whereas "Not allowed: Passing" is one.
bool hides_a_ban(const DescribedSentence& before, Matcher& sentence, const ParsedSentence& parsed,
                 const SentenceTags& tagged) {
  return before.in_title &&
         !tagged.has({"wins", "loses", "excluded", "over", "most", "one_heap", "not_all"}) &&
         is_a_bare_ban(standing_under({before.sentence, 1}), parsed) &&
         sentence.reach("idle_bans", 0) == 0;
}

bool lacks_the_words_for_a_tag(Matcher& sentence, const SentenceTags& tagged) {
  return std::ranges::any_of(
      Tags{"unequal", "double", "same_from_both", "squares", "games"}, [&](std::string_view tag) {
        return tagged.has({tag}) && !sentence.finds("says_" + std::string(tag));
      });
}

// Gives those tags another name, or none, and takes away the alternatives that speak of them.
void overrule(SentenceTags& tagged, Tags names, std::string_view instead) {
  for (Tag& tag : tagged.tags) {
    if (is_any_of(tag.name, names)) tag.name = instead;
  }
  std::erase_if(tagged.tags, [](const Tag& tag) { return tag.name.empty(); });
  std::erase_if(tagged.alternatives, [&](const Alternative& other) {
    return is_any_of(other.tag, names) || is_any_of(other.replaced, names);
  });
}

// The nouns of "3 goats, 4 sheep and 5 pigs", if each heap has its own.
std::set<std::string> kinds_of_piece(std::deque<Matcher>& sentences, const SheetTags& tags) {
  std::set<std::string> kinds;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    for (const Tag& tag : tags[i].tags) {
      if (tag.name != "size") continue;
      const std::size_t noun = tag.word + 1;
      if (sentences[i].reach("noun", noun) == noun ||
          !kinds.insert(singular_of(sentences[i].words()[noun].text)).second)
        return {};
    }
  }
  return kinds.size() > 1 ? kinds : std::set<std::string>();
}

bool ends_on_one_kind(const std::vector<Word>& words, const std::set<std::string>& kinds) {
  const auto names = [&](const Word& word) { return kinds.contains(singular_of(word.text)); };
  const auto last = std::ranges::adjacent_find(words, [&](const Word& one, const Word& next) {
    return is_any_of(one.text, {"last", "final"}) && names(next);
  });
  return last != words.end() && std::count_if(last, words.end(), names) == 1;
}

bool is_no_plain_heap(Matcher& sentence, bool takes_neighbours, bool lacks_heaps) {
  return sentence.finds("rough_number") || sentence.finds("for_each_player") ||
         (lacks_heaps && sentence.finds("as_pictured")) ||
         (takes_neighbours && sentence.finds("in_a_ring"));
}

}  // namespace

void check_tags(std::span<const DescribedSentence> sentences, bool word_game, SheetTags& tags) {
  std::deque<Matcher> matchers;
  for (const DescribedSentence& described : sentences) {
    matchers.emplace_back(english().grammar, described.sentence->words);
  }
  const auto sheet_says = [&](std::string_view rule) {
    return std::ranges::any_of(matchers, [&](Matcher& sentence) { return sentence.finds(rule); });
  };
  const bool names_a_result = sheet_says("says_outcome") && sheet_says("says_end");
  const bool takes_neighbours = any_has(tags, {"adjacent"});
  const bool uses_several_heaps = any_has(tags, {"heap_limit"});
  const bool lacks_heaps = any_has(tags, {"one_heap"}) && !any_has(tags, {"total", "count"});
  const std::set<std::string> kinds = kinds_of_piece(matchers, tags);
  for (std::size_t i = 0; i < tags.size(); ++i) {
    Matcher& sentence = matchers[i];
    SentenceTags& tagged = tags[i];
    if (!word_game && sentence.finds("only_ends") && !sentence.finds("says_outcome"))
      overrule(tagged, verdict_claims, "");
    if (sentence.finds("two_sizes")) overrule(tagged, {"each"}, "size");
    if (sentence.finds("bare_list")) overrule(tagged, {"least", "most"}, "amount");
    const bool states_more =
        !sentences[i].sentence->question &&
        (states_a_known_twist(sentence) || (takes_neighbours && makes_new_neighbours(sentence)) ||
         (uses_several_heaps && sentence.finds("only_one_heap")) ||
         (word_game && lists_letters_or_words(sentence)));
    const bool doubtful_verdict =
        tagged.has(verdict_claims) &&
        (!names_a_result || goes_against_a_plain_verdict(sentence, tagged) ||
         ends_on_one_kind(sentence.words(), kinds));
    const bool doubtful_heap = tagged.has({"size", "each", "total"}) &&
                               is_no_plain_heap(sentence, takes_neighbours, lacks_heaps);
    if (states_more || doubtful_verdict || doubtful_heap || is_not_english(sentence.words()) ||
        lacks_the_words_for_a_tag(sentence, tagged) || misreads_an_answer(matchers, i, tagged) ||
        (i > 0 && hides_a_ban(sentences[i - 1], sentence, *sentences[i].sentence, tagged))) {
      tagged.twisted = true;
    }
  }
  check_numbers(matchers, tags);
}

}  // namespace bouton::steps
