#include "steps/rewrite_topic.h"

#include <algorithm>
#include <set>

#include "format/markdown.h"
#include "steps/mentions.h"
#include "steps/read_back.h"
#include "text/strings.h"

namespace bouton::steps {
namespace {

struct PlacedSentence {
  std::size_t step = 0;
  Excerpt excerpt;
};

// Titles that label a step and say nothing that a change could make false.
constexpr std::string_view neutral_title_words =
    "turn turns move moves go play set start ready winning end score deal";

std::string uncapitalised(const std::string& text) {
  return text.empty() ? text : ascii_lower(text.substr(0, 1)) + text.substr(1);
}

// "One heap", but not "Step one".
bool counts_something(const Excerpt& title) {
  const std::vector<Token> words = words_of(title);
  return words.size() > 1 && words[0].kind == Token::Kind::number;
}

class Reworder {
 public:
  Reworder(Draft& draft, const ReadFile& old, const Rules& wanted)
      : draft_(draft), old_(old), wanted_(wanted), nouns_(nouns_for(wanted, old.reading.nouns)) {}

  void run(const std::vector<Rewording>& rewordings) {
    std::map<const Topic*, std::vector<PlacedSentence>> places;
    for (const Rewording& rewording : rewordings) {
      if (rewording.reach == Reach::swap) draft_.splice(rewording.swap);
      if (rewording.reach < Reach::clause) continue;
      std::vector<PlacedSentence> going = sentences_to_go(rewording);
      retitle(rewording, going);
      if (rewording.reach == Reach::clause && !going.empty() &&
          replace_clause(rewording, going[0])) {
        going.erase(going.begin());
        said_.insert(rewording.topic);
      }
      for (const PlacedSentence& sentence : going) gone_.emplace(sentence.excerpt.offset, sentence);
      places[rewording.topic] = std::move(going);
    }
    for (const auto& [offset, sentence] : gone_)
      draft_.replace_sentence(sentence.step, sentence.excerpt.span(), "");
    for (const Topic& topic : topics_of(wanted_.game)) {
      const auto place = places.find(&topic);
      if (place != places.end()) {
        say(topic, place->second.empty() ? nullptr : place->second.data());
      } else if (const PlacedSentence* lost = lost_sentence_of(topic)) {
        say(topic, lost);
      }
    }
    for (const auto& [offset, sentence] : gone_) keep_remarks(sentence);
  }

 private:
  bool states(const Fact& fact, const std::vector<std::string_view>& keys) const {
    return fact.step && std::ranges::count(keys, fact.key) > 0;
  }

  bool holds_fact(Span span, const std::vector<std::string_view>& keys) const {
    return std::ranges::any_of(old_.reading.facts, [&](const Fact& fact) {
      return states(fact, keys) && overlaps(fact.clause, span);
    });
  }

  // A sentence that was understood and gave no fact of its own adds detail to those beside it.
  bool is_detail(const Excerpt& sentence) const {
    const Reading& reading = old_.reading;
    return !mentions(sentence, "turns alternate alternately shuffle") &&
           std::ranges::none_of(
               reading.facts,
               [&](const Fact& fact) { return overlaps(fact.clause, sentence.span()); }) &&
           std::ranges::none_of(
               reading.remarks,
               [&](const Excerpt& remark) { return overlaps(remark.span(), sentence.span()); }) &&
           std::ranges::none_of(reading.unread, [&](const Unread& unread) {
             return unread.line == sentence.line &&
                    plain_text(unread.text) == plain_text(sentence.text);
           });
  }

  // The reader passes these over as remarks, but they belong to the rule that they stand beside.
  bool spells_out(const Topic& topic, const Excerpt& sentence) const {
    const bool of_move =
        topic.keys[0] == "take" && mentions(sentence, "amount amounts gap gaps holes zero");
    const bool of_ending = topic.keys[0] == "last" && warns_off_the_last(sentence);
    return (of_move || of_ending) && !mentions(sentence, "notice try think example what") &&
           std::ranges::none_of(
               old_.reading.facts,
               [&](const Fact& fact) { return overlaps(fact.clause, sentence.span()); }) &&
           std::ranges::any_of(old_.reading.remarks, [&](const Excerpt& remark) {
             return overlaps(remark.span(), sentence.span());
           });
  }

  std::vector<PlacedSentence> sentences_to_go(const Rewording& rewording) const {
    const std::string ours = rewording.topic->say(old_.rules(), old_.reading.nouns);
    std::set<std::size_t> steps;
    for (const Fact& fact : old_.reading.facts) {
      if (states(fact, rewording.keys)) steps.insert(*fact.step);
    }
    std::vector<PlacedSentence> going;
    for (std::size_t step = 0; step < old_.file.sheet.steps.size(); ++step) {
      for (const Sentence& sentence : split_sentences(old_.file.sheet.steps[step].text)) {
        if (!steps.contains(step) && !is_sentence_of(sentence, ours)) continue;
        if (holds_fact(sentence.excerpt.span(), rewording.keys) || is_sentence_of(sentence, ours) ||
            (rewording.reach == Reach::steps && is_detail(sentence.excerpt)) ||
            spells_out(*rewording.topic, sentence.excerpt)) {
          going.push_back({step, sentence.excerpt});
        }
      }
    }
    return going;
  }

  void retitle(const Rewording& rewording, const std::vector<PlacedSentence>& going) {
    std::set<std::size_t> steps;
    for (const Fact& fact : old_.reading.facts) {
      if (fact.in_title && states(fact, rewording.keys)) steps.insert(*fact.step);
    }
    const bool new_move =
        old_.rules().move != wanted_.move && rewording.topic->stage >= Stage::turn;
    if (rewording.reach == Reach::steps && !going.empty() && (new_move || is_counting_game(old_))) {
      const Excerpt& title = old_.file.sheet.steps[going[0].step].title;
      if (!mentions(title, neutral_title_words) ||
          mentions(title, "count counting first opening later"))
        steps.insert(going[0].step);
    }
    if (!going.empty() && rewording.topic->stage == Stage::setup &&
        counts_something(old_.file.sheet.steps[going[0].step].title)) {
      steps.insert(going[0].step);
    }
    for (const std::size_t step : steps) draft_.retitle(step, rewording.topic->title);
    retitled_.insert(steps.begin(), steps.end());
  }

  // Only where the sentence has something else to say, in clauses of its own.
  bool replace_clause(const Rewording& rewording, const PlacedSentence& sentence) {
    const Span whole = sentence.excerpt.span();
    Span span{whole.end, whole.begin};
    for (const Fact& fact : old_.reading.facts) {
      if (!states(fact, rewording.keys) || !overlaps(fact.clause, whole)) continue;
      span = {std::min(span.begin, fact.clause.begin), std::max(span.end, fact.clause.end)};
    }
    bool shared = false;
    for (const Fact& fact : old_.reading.facts) {
      if (std::ranges::count(rewording.topic->keys, fact.key) > 0 || !overlaps(fact.clause, whole))
        continue;
      if (overlaps(fact.clause, span)) return false;
      shared = true;
    }
    std::string text = rewording.topic->say(wanted_, nouns_);
    if (!shared || span.begin >= span.end || split_sentences({text}).size() > 1) return false;
    const std::string_view rest = trim(old_.file.source.slice({span.end, whole.end}));
    if (!rest.empty() && rest.find_first_of(".,;!") != 0 && !rest.starts_with("and ")) return false;
    const Token first = tokenize(old_.file.source.excerpt(span)).at(0);
    const std::string_view lead = trim(old_.file.source.slice({whole.begin, span.begin}));
    const bool joined = first.is("and") || first.is("then");
    if (!lead.empty() && !joined && !lead.ends_with(',') && !lead.ends_with(';') &&
        !lead.ends_with(" and"))
      return false;
    if (text.empty()) {
      if (span.begin == whole.begin) return false;
      span.begin = old_.file.source.text().find_last_not_of(" \n,;:", span.begin - 1) + 1;
    } else {
      text.pop_back();
      if (span.begin > whole.begin) text = (joined ? first.text + ' ' : "") + uncapitalised(text);
    }
    draft_.splice({{span, escape_markdown(text)}});
    return true;
  }

  const PlacedSentence* lost_sentence_of(const Topic& topic) const {
    for (const auto& [offset, sentence] : gone_) {
      if (holds_fact(sentence.excerpt.span(), topic.keys)) return &sentence;
    }
    return nullptr;
  }

  // It joins a step with the topic's title, if the file has one.
  void add_sentence(const Topic& topic, const std::string& text) {
    for (std::size_t step = 0; step < old_.file.sheet.steps.size(); ++step) {
      const Step& written = old_.file.sheet.steps[step];
      const std::vector<Sentence> sentences = split_sentences(written.text);
      if (written.title.text != topic.title || sentences.empty()) continue;
      const Excerpt& last = sentences.back().excerpt;
      if (gone_.contains(last.offset)) return draft_.replace_sentence(step, last.span(), text);
      if (last.text.ends_with('.'))
        return draft_.splice({{{last.span().end, last.span().end}, ' ' + escape_markdown(text)}});
    }
    draft_.add_step(topic.stage, {std::string(topic.title), text});
  }

  void say(const Topic& topic, const PlacedSentence* place) {
    std::string text = topic.say(wanted_, nouns_);
    const bool in_row = topic.keys[0] == "players";
    if (text.empty() || !said_.insert(&topic).second ||
        (in_row && !old_.file.sheet.players.text.empty()))
      return;
    if (place == nullptr) {
      if (!in_row) add_sentence(topic, text);
      return;
    }
    const bool on_your_turn = topic.keys[0] == "take" && !retitled_.contains(place->step) &&
                              wanted_.move != MoveKind::fibonacci &&
                              !mentions(old_.file.sheet.steps[place->step].title, "turn turns go");
    draft_.replace_sentence(place->step, place->excerpt.span(),
                            on_your_turn ? "On your turn, " + uncapitalised(text) : text);
  }

  void keep_remarks(const PlacedSentence& sentence) {
    // The reader takes "one point each" for a remark, but our wording of the score says it again.
    if (wanted_.is_word_game() && holds_fact(sentence.excerpt.span(), {"last"})) return;
    constexpr std::size_t fewest_words = 3;  // less is no sentence: "so", "of course"
    for (const Excerpt& remark : old_.reading.remarks) {
      std::vector<Token> tokens = tokenize(remark);
      if (!overlaps(remark.span(), sentence.excerpt.span()) ||
          remark.span() == sentence.excerpt.span() || tokens.size() < fewest_words)
        continue;
      const bool joined =
          tokens[0].is("and") || tokens[0].is("but") || tokens[0].is("then") || tokens[0].is("so");
      const std::size_t end = tokens[tokens.size() - (tokens.back().is(")") ? 2 : 1)].span.end;
      const std::string text =
          plain_text(old_.file.source.slice({tokens[joined ? 1 : 0].span.begin, end}));
      draft_.replace_sentence(sentence.step, sentence.excerpt.span(),
                              capitalised(text) + (tokens.back().is("?") ? "" : "."));
    }
  }

  Draft& draft_;
  const ReadFile& old_;
  const Rules& wanted_;
  Nouns nouns_;
  std::map<std::size_t, PlacedSentence> gone_;  // by offset
  std::set<const Topic*> said_;
  std::set<std::size_t> retitled_;
};

}  // namespace

void reword(Draft& draft, const ReadFile& old, const Rules& wanted,
            const std::vector<Rewording>& rewordings) {
  Reworder(draft, old, wanted).run(rewordings);
}

}  // namespace bouton::steps
