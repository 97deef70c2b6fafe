#include "steps/step_reader.h"

#include <algorithm>

#include "steps/block_wordings.h"
#include "steps/claim_kinds.h"
#include "steps/claims.h"
#include "steps/english.h"
#include "steps/headings.h"
#include "steps/letter_lists.h"
#include "steps/matcher.h"

namespace bouton::steps {
namespace {

// Bounds the time that matching takes. The deck of a long alphabet still fits.
bool is_too_long(const ParsedSentence& sentence) {
  constexpr std::size_t most_tokens = 250;
  return sentence.words.size() > most_tokens;
}

bool is_block_title(const ParsedSentence& title) {
  return std::ranges::any_of(block_rules(), [&](const BlockRule& rule) {
    return !rule.only_sets_keys && title.excerpt.text == rule.title;
  });
}

// To the tagger a block's rule is a twist, and would change how it reads the rest of the sheet.
ParsedStep without_blocks(const ParsedStep& step, const std::vector<Claims>& of_blocks) {
  ParsedStep rest{step.title, {}, step.index};
  for (std::size_t i = 0; i < step.sentences.size(); ++i) {
    if (of_blocks[i].empty()) rest.sentences.push_back(step.sentences[i]);
  }
  if (rest.sentences.size() < step.sentences.size() &&
      std::ranges::all_of(step.title, is_block_title))
    rest.title.clear();
  return rest;
}

bool is_a_remark(const ParsedSentence& sentence) {
  Matcher matcher(english().grammar, sentence.words);
  return sentence.question || matcher.finds("aside") || !matcher.finds("spelling_out");
}

// "Last stone wins" may be only a label to the tagger, but it must agree with its step.
Claims verdict_of_title(const ParsedSentence& title) {
  const std::vector<Match> matches =
      Matcher(english().grammar, title.words).match("verdict_title", 0);
  if (matches.empty() || title.question) return {};
  return {{matches.back().atoms.front().tag}};
}

// Under "First move", a limit holds for everyone only if another step gives it too.
void limit_to_one_turn(Claims& claims) {
  const auto limit = std::ranges::find_if(claims, [](const Claim& claim) {
    return is_any_of(claim.tag, {"amounts", "most"});
  });
  if (limit != claims.end()) claims.push_back({"for_one_turn", {}, {}, limit->place});
}

std::vector<Tag> with_alternative(std::vector<Tag> tags, const Alternative& alternative) {
  std::erase_if(tags, [&](const Tag& tag) {
    return tag.word == alternative.word && tag.name == alternative.replaced;
  });
  if (!alternative.tag.empty()) tags.push_back({alternative.tag, alternative.word});
  return tags;
}

}  // namespace

StepReader::StepReader(std::span<const ParsedStep> steps, bool word_game, const Tagger& tagger) {
  std::vector<std::vector<Claims>> of_blocks;
  std::vector<ParsedStep> shown;
  for (const ParsedStep& step : steps) {
    shown.push_back(without_blocks(
        step, of_blocks.emplace_back(find_block_wordings(step.sentences, word_game))));
  }
  SheetTags tags = tagger(shown, word_game);
  auto next = tags.begin();
  const std::vector<Standing> standings = standings_of(steps);
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const ParsedStep& step = steps[at];
    const Standing& standing = standings[at];
    for (const ParsedSentence& title : step.title) {
      add({&title, step.index, true}, shown[at].title.empty() ? SentenceTags() : std::move(*next++),
          verdict_of_title(title));
    }
    for (std::size_t i = 0; i < step.sentences.size(); ++i) {
      const ParsedSentence& sentence = step.sentences[i];
      Claims fixed = std::move(of_blocks[at][i]);
      SentenceTags tagged = fixed.empty() ? std::move(*next++) : SentenceTags();
      // A step that is called "Variation" may or may not be meant for this game.
      if (standing.varied && !tagged.tags.empty()) tagged.twisted = true;
      if (is_a_bare_ban(standing, sentence)) tagged.twisted = true;
      if (word_game && fixed.empty() && !is_too_long(sentence)) fixed = find_letter_lists(sentence);
      add({&sentence, step.index, false}, std::move(tagged), std::move(fixed));
      if (standing.limited) limit_to_one_turn(entries_.back().claims);
    }
  }
}

void StepReader::add(Entry entry, SentenceTags tags, Claims fixed) {
  const ParsedSentence& sentence = *entry.sentence;
  if (!fixed.empty()) {
    for (Claim& claim : fixed) claim.place.clause = sentence.excerpt.span();
    entry.claims = placed(std::move(fixed), entry);
  } else if (is_too_long(sentence)) {
    entry.tags.twisted = true;
  } else {
    entry.tags = std::move(tags);
    entry.claims = placed(claims_from(sentence, entry.tags.tags), entry);
  }
  entries_.push_back(std::move(entry));
}

Claims StepReader::placed(Claims claims, const Entry& entry) {
  for (Claim& claim : claims) {
    claim.place = {"", entry.sentence->excerpt, claim.place.clause, entry.step, entry.in_title};
  }
  return claims;
}

// Whoever goes on without an unread sentence gets from it only what the game cannot do without.
bool StepReader::fills_a_gap(const Claim& doubted) const {
  static const std::initializer_list<Tags> needs = {
      heap_claims,
      {"amounts", "exactly", "least", "most", "excluded", "any", "squares", "double", "not_all",
       "split", "unequal", "adjacent", "same_from_both", "heap_limit", "from_each"},
      ending_claims,
      {"one_heap"},
      {"spells"},
      {"shape"},
      {"layout"}};
  const auto* need =
      std::ranges::find_if(needs, [&](Tags tags) { return is_any_of(doubted.tag, tags); });
  if (need == needs.end()) return false;
  return std::ranges::none_of(entries_, [&](const Entry& entry) {
    return !entry.tags.twisted && !entry.in_title &&
           std::ranges::any_of(entry.claims,
                               [&](const Claim& claim) { return is_any_of(claim.tag, *need); });
  });
}

Statements StepReader::statements() const {
  Statements statements;
  for (const Entry& entry : entries_) {
    for (const Claim& claim : entry.claims) {
      if (!entry.tags.twisted || fills_a_gap(claim)) statements.claims.push_back(claim);
    }
    if (entry.tags.twisted) {
      statements.unread.push_back(*entry.sentence);
    } else if (entry.claims.empty() && !entry.in_title && is_a_remark(*entry.sentence)) {
      statements.remarks.push_back(entry.sentence->excerpt);
    }
  }
  return statements;
}

std::vector<Doubt> StepReader::doubts() const {
  std::vector<Doubt> doubts;
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    const Entry& entry = entries_[place];
    for (const Alternative& alternative : entry.tags.alternatives) {
      doubts.push_back({entry.sentence, place, alternative});
    }
  }
  return doubts;
}

Claims StepReader::claims_with(const Doubt& doubt) const {
  const Entry& changed = entries_.at(doubt.place);
  const Claims reread =
      placed(claims_from(*changed.sentence, with_alternative(changed.tags.tags, doubt.alternative)),
             changed);
  Claims all;
  for (const Entry& entry : entries_) {
    const Claims& claims = &entry == &changed ? reread : entry.claims;
    all.insert(all.end(), claims.begin(), claims.end());
  }
  return all;
}

}  // namespace bouton::steps
