#include <random>

#include "steps/corpus.h"
#include "steps/sheets.h"
#include "support/catch.h"

namespace bouton::testing {
namespace {

// A twist that starts with a comma or a space goes before the stop of the step's last statement,
// and any other after it. On a question it would only be part of what is asked.
std::string with_twist(std::string step, const std::string& twist) {
  std::size_t end = step.find_last_not_of(".!") + 1;
  if (step.ends_with('?')) end = step.rfind(". ");
  if (end == std::string::npos) return {};
  const bool is_condition = twist.front() == ',' || twist.front() == ' ';
  return step.insert(
      end, is_condition ? twist : ". " + twist.substr(0, twist.find_last_not_of(".!") + 1));
}

}  // namespace

TEST_CASE("a rule that cannot be played, added to any readable step, stops the game", "[sweep]") {
  const auto sheets = sheets_in(data_path("unseen.txt"));
  const auto twists = lines_of_data("twists.txt");
  std::mt19937 random(1901);
  for (std::size_t trial = 0; trial < 4 * twists.size();) {
    std::vector<std::string> steps = sheets[random() % sheets.size()].steps;
    if (is_declined(reading_of_steps(steps))) continue;
    std::string& step = steps[random() % steps.size()];
    step = with_twist(step, twists[trial % twists.size()]);
    if (step.empty()) continue;
    ++trial;
    CAPTURE(steps);
    CHECK(is_declined(reading_of_steps(steps)));
  }
}

TEST_CASE("an unread sentence gives only what no other sentence does") {
  const std::string turn = GENERATE("Take 1 or 2 from one heap, but never the same number twice.",
                                    "Take 1 or 2 from one heap. Hop on one leg to take double.",
                                    "Take 1 or 2 from one heap. Once a game you may take five.");
  const Reading reading =
      reading_of_steps({"Make heaps of 3 and 4 stones.", turn, "The last stone wins."});
  CHECK(reading.unread.size() == 1);
  CHECK(reading.problems.empty());
  CHECK(reading.rules.value_or(Rules()).move == MoveKind::one_heap);
  CHECK(reading.rules.value_or(Rules()).take == Take::listed({1, 2}));
}

TEST_CASE("a sentence in another language is unread") {
  const std::string sentence =
      GENERATE("Niemals zweimal dieselbe Anzahl nehmen.", "Нельзя брать столько же.");
  CHECK(reading_of_steps(
            {"Put 9 stones in a pile.", "Take 1 or 2. " + sentence, "The last stone wins."})
            .unread.size() == 1);
}

TEST_CASE("a title's verdict must agree with its step") {
  CHECK(is_declined(reading_of_steps({"Put 9 beans in a pile.", "Take 1 or 2.",
                                      "Last bean wins|Whoever takes the last bean loses."})));
}

TEST_CASE("a twist in a step's title is unread") {
  const std::string title =
      GENERATE("Never the same number twice", "No repeats", "Reds count double",
               "Only from the biggest heap", "Roll a die first, then take");
  const Reading reading =
      reading_of_steps({"Make heaps of 3 and 4 stones.", title + "|Take 1 or 2 from one heap.",
                        "The last stone wins."});
  REQUIRE(reading.unread.size() == 1);
  CHECK(reading.unread.front().text.starts_with(title));
}

TEST_CASE("a title that limits its step to one move or one player is heeded") {
  const std::string title = GENERATE("First move", "Player 2", "Harder version");
  CHECK(is_declined(
      reading_of_steps({"Make heaps of 3 and 4 stones.", "Take any number from one heap.",
                        title + "|Take at most 2.", "The last stone wins."})));
}

}  // namespace bouton::testing
