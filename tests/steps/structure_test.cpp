#include "steps/sheets.h"
#include "support/catch.h"

namespace bouton::testing {
namespace {

const std::string plain_game = "heaps=15 take=1,2,3";

// The plain game, with more text straight after its steps.
Reading followed_by(const std::string& more, const std::string& introduction = "A quick game.") {
  std::string file = file_with_steps(
      {"Make a pile of 15 stones.", "Take 1, 2 or 3 stones.", "Whoever takes the last stone wins."},
      "2 to 4", introduction);
  return reading_of_file(file.insert(file.find("\n## Its blocks"), '\n' + more + '\n'));
}

}  // namespace

TEST_CASE("a section of variations does not change the game") {
  const std::string heading = GENERATE("## Variations", "### Make it harder", "## Extension ideas");
  CHECK(summary_of(followed_by(heading + "\n\nPlay five games. Take at most 2.")) == plain_game);
  CHECK(summary_of(followed_by(heading + "\n\n#### Poison\n\nThe last stone loses.")) ==
        plain_game);
  CHECK(summary_of(followed_by(heading + "\n\nUse 30.\n\n## The match\n\nPlay three games.")) ==
        plain_game + " games=3");
}

TEST_CASE("a step that is called a variation is not taken for a rule, nor dropped") {
  CHECK(is_declined(followed_by("4. **Variation.** Play five games.")));
  CHECK(is_declined(followed_by("**Variations**\n\n- Play five games.")));
}

TEST_CASE("other rules are no variations") {
  CHECK(summary_of(followed_by("## Other rules\n\nPlay three games.")) == plain_game + " games=3");
}

TEST_CASE("a limit under the heading of one move is not everyone's") {
  std::string file = file_with_steps({"Make a pile of 15 stones.", "The last stone wins."});
  const auto under = [&](const std::string& heading) {
    return summary_of(reading_of_file(file + '\n' + heading + "\n\nTake 1 or 2 stones.\n"));
  };
  CHECK(under("## Moves") == "heaps=15 take=1,2");
  CHECK(under("## First move") == "declined");
}

TEST_CASE("an item that only its heading forbids is unread") {
  const std::string heading = GENERATE("## Not allowed", "### Fouls", "**You must not:**");
  CHECK(is_declined(followed_by(heading + "\n\n- Taking 3")));
  CHECK(is_declined(followed_by(heading + "\n\n- Copying")));
  CHECK(is_declined(followed_by("4. Remember:\n   - ✅ taking turns\n   - ❌ taking 3")));
  CHECK(is_declined(followed_by("4. ❌ Take 3 stones.")));
  CHECK(summary_of(followed_by("## Not allowed\n\nYou may not pass.")) == plain_game);
}

TEST_CASE("struck-out text says nothing") {
  const std::string step = GENERATE("~~Play three games.~~", "<del>Play three games.</del>");
  CHECK(summary_of(followed_by("4. " + step)) == plain_game);
  CHECK(summary_of(followed_by("4. ~~Play three games." + std::string(600, '!') + "~~")) ==
        plain_game);
  CHECK(summary_of(reading_of_steps({"Make a pile of ~~21~~ 15 stones.", "Take 1, 2, ~~4~~ or 3.",
                                     "The last stone wins."})) == plain_game);
}

TEST_CASE("bullets under a step are a list and not a range") {
  CHECK(summary_of(reading_of_steps({"Make a pile of 15 stones.",
                                     "You may take:\n   - 1 stone\n   - 4 stones",
                                     "The last stone wins."})) == "heaps=15 take=1,4");
}

TEST_CASE("a picture that shows one heap as several is unread") {
  CHECK(is_declined(followed_by("```\nO O O\nO O O O O\nO O O O O O O\n```")));
  CHECK(summary_of(followed_by("```\nOOOOO\nOOOOO\nOOOOO\n```")) == plain_game);
}

TEST_CASE("the introduction neither hides a rule nor lends another game's") {
  CHECK(is_declined(followed_by("", "You may never take the same number twice.")));
  const auto with = [](const std::string& introduction, const std::string& needs) {
    return summary_of(reading_of_file(
        file_with_steps({"Put the stones in a pile.", "Take 1, 2 or 3.", "The last stone wins."},
                        "2", introduction, needs)));
  };
  CHECK(with("Start with 15 stones.", "15 stones") == plain_game);
  CHECK(with("Start with 21 stones.", "15 stones") == "declined");
  CHECK(with("The classic game uses 21 stones.", "stones") == "declined");
}

TEST_CASE("plain prose may name its players, and two games are not added up") {
  const std::string rules = "Make a pile of 15 stones. Take 1, 2 or 3 stones.";
  const std::string ending = "Whoever takes the last stone wins.\n";
  CHECK(summary_of(reading_of_file("Nim\nPlayers: 3\n\n" + rules + ' ' + ending)) ==
        plain_game + " players=3");
  CHECK(is_declined(reading_of_file("Game 1\n\n" + rules + "\n\nGame 2: Treasure\n\n" + ending)));
}

}  // namespace bouton::testing
