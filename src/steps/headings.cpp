#include "steps/headings.h"

#include "steps/english.h"
#include "steps/matcher.h"

namespace bouton::steps {
namespace {

constexpr std::size_t longest_label = 60;  // bytes

}  // namespace

Standing standing_under(std::span<const ParsedSentence> title) {
  const auto is_wholly = [&](std::string_view rule) {
    return std::ranges::any_of(title, [&](const ParsedSentence& label) {
      return Matcher(english().grammar, label.words).reach(rule, 0) == label.words.size();
    });
  };
  return {is_wholly("limiting_title"), is_wholly("varying_title"), is_wholly("forbidding_title")};
}

std::vector<Standing> standings_of(std::span<const ParsedStep> steps) {
  std::vector<Standing> standings;
  Standing above;
  for (const ParsedStep& step : steps) {
    Standing own = step.title.empty() ? above : standing_under(step.title);
    if (!step.title.empty()) {
      above = step.sentences.empty() ? own : Standing();
      own.forbidden = false;  // under a step's own title the tags count too: see checks.cpp
    }
    standings.push_back(step.standing | own);
  }
  return standings;
}

bool is_a_bare_ban(const Standing& standing, const ParsedSentence& sentence) {
  Matcher matcher(english().grammar, sentence.words);
  const bool crossed = sentence.words.front().is("✗") || matcher.finds("crossed_item");
  return (standing.forbidden || crossed) && !matcher.finds("whole_ban");
}

void Headings::move_to(std::size_t offset) {
  std::size_t known = open_.size();
  for (; !ahead_.empty() && ahead_.front().text.offset <= offset; ahead_ = ahead_.subspan(1)) {
    while (!open_.empty() && open_.back().heading->level >= ahead_.front().level) open_.pop_back();
    known = std::min(known, open_.size());
    open_.push_back({ahead_.data()});
  }
  for (Open& open : std::span(open_).subspan(known)) {
    if (open.heading->text.text.size() > longest_label) continue;
    const std::vector<ParsedSentence> label = parse_sentences(open.heading->text);
    if (label.size() == 1) open.standing = standing_under(label);
  }
}

Excerpt Headings::nearest() const { return open_.empty() ? Excerpt() : open_.back().heading->text; }

Standing Headings::standing() const {
  Standing all;
  for (const Open& open : open_) all = all | open.standing;
  return all;
}

}  // namespace bouton::steps
