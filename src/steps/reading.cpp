#include "steps/reading.h"

#include <algorithm>

#include "steps/headings.h"
#include "steps/nouns.h"
#include "steps/outside_steps.h"
#include "steps/passage.h"
#include "steps/pictures.h"
#include "steps/settle_sheet.h"

namespace bouton::steps {
namespace {

// No rule sheet comes near these, and they bound the time that any file can take.
constexpr std::size_t most_bytes_read = 100'000;
constexpr std::size_t most_tokens_read = 10'000;

// Parses texts until the allowance runs out.
class SheetParser {
 public:
  ParsedStep parse(const Excerpt& title, const Excerpt& text, std::optional<std::size_t> index,
                   const Standing& standing) {
    // Each step costs something, so that a million empty ones run out too.
    bytes_ += title.text.size() + text.text.size() + 10;
    ParsedStep parsed;
    if (!is_spent()) parsed = parse_step(title, text);
    parsed.index = index;
    parsed.standing = standing;
    for (const PlacedSentence& placed : sentences_of({&parsed, 1})) {
      tokens_ += placed.sentence->words.size();
    }
    if (!is_spent()) return parsed;
    if (stopped_at_ == 0) stopped_at_ = std::max({title.line, text.line, 1});
    return {};
  }

  std::vector<ParsedStep> parse_all(const std::vector<Excerpt>& texts) {
    std::vector<ParsedStep> parsed;
    for (std::size_t i = 0; i < texts.size() && !is_spent(); ++i) {
      parsed.push_back(parse({}, texts[i], std::nullopt, {}));
    }
    return parsed;
  }

  bool is_spent() const { return bytes_ > most_bytes_read || tokens_ > most_tokens_read; }

  void report_what_is_left(Reading& reading) const {
    if (!is_spent()) return;
    reading.unread.push_back(
        {stopped_at_, "(everything from here on: the text is over 100,000 bytes or 10,000 words)"});
  }

 private:
  std::size_t bytes_ = 0;
  std::size_t tokens_ = 0;
  int stopped_at_ = 0;
};

std::vector<ParsedStep> parse_steps(const RuleSheet& sheet, SheetParser& parser,
                                    std::vector<Excerpt>& passed_over) {
  std::vector<ParsedStep> parsed;
  Headings headings(sheet.headings);
  for (std::size_t i = 0; i < sheet.steps.size() && !parser.is_spent(); ++i) {
    const Step& step = sheet.steps[i];
    headings.move_to(step.text.offset);
    ParsedStep one = parser.parse(step.title, step.text, i, headings.standing());
    if (!one.standing.varied) {
      parsed.push_back(std::move(one));
      continue;
    }
    for (const ParsedSentence& sentence : one.sentences) passed_over.push_back(sentence.excerpt);
  }
  return parsed;
}

// A section has its heading for a title, since "Take the last stone" needs its "How to win".
std::vector<ParsedStep> parse_other_sections(const RuleSheet& sheet, SheetParser& parser) {
  std::vector<ParsedStep> parsed;
  Headings headings(sheet.headings);
  std::size_t previous = 0;  // where the text before ended
  for (const Excerpt& text : sheet.other_sections) {
    if (parser.is_spent()) break;
    headings.move_to(text.offset);
    const Excerpt heading = headings.nearest();
    const bool opens_section = heading.offset != text.offset && heading.offset >= previous;
    previous = text.span().end;
    ParsedStep one =
        parser.parse(opens_section ? heading : Excerpt(), text, {}, headings.standing());
    if (!one.standing.varied) parsed.push_back(std::move(one));
  }
  return parsed;
}

}  // namespace

Reading read_steps_with(const RuleSheet& sheet, const Tagger& tagger) {
  SheetParser parser;
  std::vector<Excerpt> variations;
  std::vector<ParsedStep> all_steps = parse_steps(sheet, parser, variations);
  const std::vector<ParsedStep> introduction = SheetParser().parse_all(sheet.introduction);
  const std::vector<ParsedStep> needs = SheetParser().parse_all(sheet.needs);
  SheetParser others_parser;
  const std::vector<ParsedStep> others = parse_other_sections(sheet, others_parser);
  const std::span<ParsedStep> steps = sheet.plain_prose ? choose_passage(all_steps) : all_steps;
  const bool word_game = is_about_words(steps);

  Surroundings around{
      word_game,
      word_game ? Nouns{"card", "cards", "layout", "layouts"} : find_nouns({steps, introduction}),
      stray_rules(others, word_game), sure_statements(introduction, word_game), &sheet};
  for (Claim& claim : things_needed(needs, word_game)) {
    around.elsewhere.claims.push_back(std::move(claim));
  }
  std::ranges::copy_if(around.elsewhere.unread, std::back_inserter(around.stray.unread),
                       is_an_order);
  if (const ParsedSentence* label = sheet.plain_prose ? start_of_a_second_game(steps) : nullptr) {
    around.stray.unread.push_back(*label);
  }
  Reading reading = settle_beyond_doubt(StepReader(steps, word_game, tagger), around);
  // Importing would make a step of them.
  if (!sheet.plain_prose) std::ranges::move(variations, std::back_inserter(reading.remarks));
  std::ranges::move(pictures_at_odds(sheet, reading), std::back_inserter(reading.unread));
  parser.report_what_is_left(reading);
  others_parser.report_what_is_left(reading);
  if (sheet.plain_prose && reading.rules) reading.passage = passage_of(sheet, steps);
  return reading;
}

}  // namespace bouton::steps

namespace bouton {

Reading read_steps(const RuleSheet& sheet) {
  return steps::read_steps_with(sheet, steps::tag_sheet);
}

}  // namespace bouton
