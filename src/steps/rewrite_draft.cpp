#include "steps/rewrite_draft.h"

#include <algorithm>

#include "format/markdown.h"
#include "format/splicing.h"
#include "steps/mentions.h"
#include "text/strings.h"

namespace bouton::steps {
namespace {

std::optional<Stage> stage_of_fact(const Fact& fact, GameKind game) {
  if (const BlockRule* rule = find_block_rule(fact.key, game)) return stage_of(*rule);
  const Topic* topic = topic_of(fact.key, game);
  return topic == nullptr ? std::nullopt : std::optional(topic->stage);
}

// A new step follows the steps of the latest stage that is not after its own. An ordinary turn
// often states no key, so what belongs after it goes just before the ending.
std::size_t place_for(Stage stage, const ReadFile& old) {
  std::optional<std::pair<Stage, std::size_t>> latest;
  std::size_t next = old.file.sheet.steps.size();
  for (const Fact& fact : old.reading.facts) {
    const auto found = fact.step ? stage_of_fact(fact, old.rules().game) : std::nullopt;
    if (found && *found <= stage)
      latest = std::max(latest, std::optional(std::pair(*found, *fact.step)));
  }
  for (const Fact& fact : old.reading.facts) {
    const auto found = fact.step ? stage_of_fact(fact, old.rules().game) : std::nullopt;
    if (found && *found > stage && (!latest || *fact.step > latest->second))
      next = std::min(next, *fact.step);
  }
  if (!latest) return stage < Stage::turn ? 0 : next;
  const bool skips_turn = stage >= Stage::turn && latest->first < Stage::turn;
  return skips_turn ? next : latest->second + 1;
}

}  // namespace

void Draft::splice(const std::vector<Splice>& splices) {
  for (const Splice& wanted : splices) {
    const auto taken = [&](const Splice& made) { return overlaps(made.span, wanted.span); };
    if (std::ranges::none_of(splices_, taken)) splices_.push_back(wanted);
  }
}

void Draft::replace_sentence(std::size_t step, Span sentence, const std::string& text) {
  for (const Sentence& found : split_sentences(old_.file.sheet.steps.at(step).text)) {
    if (!overlaps(found.excerpt.span(), sentence)) continue;
    std::string& written = sentences_[step][found.excerpt.offset];
    if (found.excerpt.offset > sentence.begin) continue;  // one replacement serves them all
    written += (written.empty() || text.empty() ? "" : " ") + text;
  }
}

void Draft::retitle(std::size_t step, std::string_view title) { titles_.emplace(step, title); }

void Draft::set_players_row(std::string markdown) {
  if (!players_row_) players_row_ = std::move(markdown);
}

void Draft::add_step(Stage stage, StepText step) {
  if (!new_steps_.empty() && new_steps_.back().second.title == step.title) {
    new_steps_.back().second.text += ' ' + step.text;
  } else {
    new_steps_.emplace_back(stage, std::move(step));
  }
}

std::vector<Splice> Draft::splices_in_step(std::size_t step, bool& emptied) const {
  const Step& written = old_.file.sheet.steps[step];
  std::vector<Splice> splices;
  emptied = false;
  if (const auto changes = sentences_.find(step); changes != sentences_.end()) {
    const std::vector<Sentence> sentences = split_sentences(written.text);
    emptied = true;
    for (std::size_t at = 0; at < sentences.size(); ++at) {
      Span span = sentences[at].excerpt.span();
      const auto change = changes->second.find(span.begin);
      const bool goes = change != changes->second.end() && change->second.empty();
      // A sentence that goes takes one gap with it: the one before, unless it opens the step.
      if (goes && !emptied) span.begin = sentences[at - 1].excerpt.span().end;
      if (goes && emptied && at + 1 < sentences.size()) span.end = sentences[at + 1].excerpt.offset;
      if (change != changes->second.end())
        splices.push_back({span, escape_markdown(change->second)});
      emptied = emptied && goes;
    }
  }
  if (const auto title = titles_.find(step);
      title != titles_.end() && !written.title.text.empty()) {
    splices.push_back({written.title.span(), escape_markdown(title->second)});
  }
  return splices;
}

GameFile Draft::file() const {
  const std::size_t count = old_.file.sheet.steps.size();
  Draft whole(old_);
  std::vector<bool> removed(count + 1);
  for (std::size_t step = 0; step < count; ++step) {
    bool emptied = false;
    const std::vector<Splice> splices = splices_in_step(step, emptied);
    removed[step] = emptied;
    if (!emptied) whole.splice(splices);
  }
  const Excerpt& row = old_.file.sheet.players;
  const bool adds_row = players_row_ && row.text.empty() && !players_row_->empty();
  if (players_row_ && !row.text.empty()) whole.splice({{row.span(), *players_row_}});
  whole.splice(splices_);
  // The author's comments and crossings-out are no part of a rule, and outlive its wording.
  for (Splice& change : whole.splices_) {
    for (const Span aside : withdrawn_in(old_.file.source.excerpt(change.span))) {
      change.text.append(" ").append(old_.file.source.slice(aside));
    }
  }
  GameFile file = old_.file;
  bouton::splice(file, whole.splices_);
  if (file.sheet.steps.size() != count) return old_.file;

  std::multimap<std::size_t, const StepText*> added;
  for (const auto& [stage, step] : new_steps_) added.emplace(place_for(stage, old_), &step);
  auto next = added.rbegin();
  for (std::size_t step = count + 1; step-- > 0;) {
    if (removed[step]) remove_step(file, step);
    for (; next != added.rend() && next->first == step; ++next)
      insert_step(file, step, *next->second);
  }
  if (adds_row) set_field(file, "Players", *players_row_);
  return file;
}

}  // namespace bouton::steps
