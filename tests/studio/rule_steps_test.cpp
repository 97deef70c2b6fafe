#include <filesystem>

#include "edited.h"
#include "rules/keys.h"
#include "steps/write.h"
#include "studio/import.h"
#include "studio/load.h"
#include "studio/samples.h"
#include "support/catch.h"
#include "support/command.h"
#include "support/random_rules.h"
#include "upstream.h"

namespace bouton::testing {
namespace {

std::string steps_after(const GameFile& file, std::vector<std::string> rules) {
  return steps_text(edit_game_file(file, {.rules = std::move(rules)}).file);
}

void check_random_edits(const GameFile& file, int edits, Random& random) {
  const Rules before = *read_steps(file.sheet).rules;
  for (int edit = 0; edit < edits; ++edit) {
    const std::vector<std::string> changes = random_changes(before, random);
    INFO(file.path << " " << join(changes, " "));
    Rules expected = before;
    for (const std::string& change : changes) set_rule(expected, change);
    std::string bytes;
    REQUIRE_NOTHROW(
        bytes = edit_game_file(file, {.rules = changes, .trial = true}).file.source.bytes());
    CHECK(playable_rules(load_design(read_game_file(bytes), {.as_written = true})) ==
          in_written_form(expected));
  }
}

GameFile button_game() {
  return game_with_steps(
      {{"Three rows", "Lay out three rows: two buttons, five buttons and six buttons."},
       {"Pick", "Pick up at most three buttons from one row. Try to leave 4."},
       {"The end", "If you take the last button, you win."}});
}

}  // namespace

TEST_CASE("a rewritten list keeps its bullets, comments and crossings-out") {
  const auto after = [](const std::string& turn) {
    const std::string bytes = "# Stones\n\n## How to play\n\n1. Make a pile of 15 stones.\n2. " +
                              turn + "\n3. The last stone wins.\n";
    return edit_game_file(read_game_file(bytes), {.rules = {"take=1,3"}})
        .file.sheet.steps.at(1)
        .text.text;
  };
  CHECK(after("You may take:\n   - 1 stone\n   - 2 stones\n   - 4 stones") ==
        "You may take:\n   - 1 stone\n   - 3 stones");
  CHECK(after("Take 1, 2, ~~5~~ <!-- hard --> or 4 stones.") ==
        "Take 1 or 3 stones ~~5~~ <!-- hard -->.");
}

TEST_CASE("a warning against the last piece goes when that piece comes to win") {
  const GameFile file =
      game_with_steps({{"Set up", "Make a pile of 15 shells."},
                       {"Play", "Take 1 or 2 shells."},
                       {"The end", "Don't get the last one! Whoever takes the last shell loses."}});
  CHECK_THAT(steps_after(file, {"last=wins"}), !Catch::Contains("Don't"));
}

TEST_CASE("written rules read back the same", "[sweep]") {
  Random random(7);
  for (int trial = 0; trial < 120; ++trial) {
    Rules rules = in_written_form(random_rules(trial % 2 == 0   ? GameKind::nim
                                               : trial % 4 == 1 ? GameKind::word_nim
                                                                : GameKind::ohenry,
                                               random));
    for (int added = 0; added < trial % 3; ++added) {
      const BlockRule& rule = random.pick(block_rules());
      if (rule.sets.empty() && find_block_rule(rule.id, rules.game) == &rule &&
          why_not_combine(rule, rules).empty())
        rules.block_rules.emplace(rule.id);
    }
    const GameFile file = read_game_file(
        compose_game(rules, {"shell", "shells", "pile", "piles"}, *Vocabulary::built_in()));
    INFO(steps_text(file));
    CHECK(playable_rules(load_design(file, {.as_written = true})) == rules);
    CHECK(wiki_finds(file.source.bytes()));
  }
}

TEST_CASE("--rule swaps numbers and words in the author's sentences") {
  CHECK(steps_after(button_game(), {"heaps=1,3,5,7", "take=1,2", "last=loses"}) ==
        "Four rows: Lay out four rows: one button, three buttons, five buttons and seven buttons.\n"
        "Pick: Pick up at most two buttons from one row. Try to leave 4.\n"
        "The end: If you take the last button, you lose.\n");
}

TEST_CASE("--rule uses our sentence where no swap will do, and keeps the remarks") {
  const EditResult result = edit_game_file(button_game(), {.rules = {"take=2,5", "games=2"}});
  CHECK(steps_text(result.file) ==
        "Three rows: Lay out three rows: two buttons, five buttons and six buttons.\n"
        "Pick: On your turn, take 2 or 5 buttons from one row. Try to leave 4.\n"
        "The end: The game ends when nobody can move. Whoever made the last move wins.\n"
        "The match: Play two games, taking turns to go first.\n");
  CHECK_THAT(notes_text(result), contains("may be out of date: \"Try to leave 4.\""));
}

TEST_CASE("--rule changes the Players row, the count of pieces and the rounds in a pass") {
  const std::string nim = bytes_of(sample_path("nim"));
  CHECK(edit_game_file(sample_file("nim"), {.rules = {"heaps.2=9", "players=3"}})
            .file.source.bytes() ==
        replace_all(
            replace_all(replace_all(nim, "3, 4 and 5", "3, 9 and 5"), "- 12 stones", "- 17 stones"),
            "2 players", "3 players"));
  const std::string words = bytes_of(sample_path("word-nim"));
  CHECK(edit_game_file(sample_file("word-nim"), {.rules = {"layout=12"}}).file.source.bytes() ==
        replace_all(replace_all(words, "next 18 cards", "next 12 cards"), "is 4 rounds",
                    "is 6 rounds"));
  CHECK(edit_game_file(sample_file("word-nim"), {.rules = {"deck.E=9"}}).file.source.bytes() ==
        replace_all(replace_all(replace_all(words, "E8", "E9"), "has 72 cards", "has 73 cards"),
                    "deck of 72", "deck of 73"));
}

TEST_CASE("--rule settles a missing or contradictory rule, and keeps what is unread") {
  const std::vector<StepText> start{{"Set up", "Make one heap of 9 beans."},
                                    {"Go", "Take 1 or 2 beans."}};
  CHECK_THAT(steps_after(game_with_steps(start), {"last=wins"}),
             contains("Winning: Whoever takes the last bean wins.\n"));
  std::vector<StepText> steps = start;
  steps.push_back({"End", "Whoever takes the last bean wins. Whoever takes the last bean loses."});
  CHECK(load_design(edit_game_file(game_with_steps(steps), {.rules = {"last=wins"}}).file)
            .playable());
  steps.back().text = "Whoever takes the last bean wins. Once a game you may put a bean back.";
  CHECK_THAT(steps_after(game_with_steps(steps), {"last=loses"}),
             contains("last bean loses. Once a game you may put a bean back.\n"));
}

TEST_CASE("--rule removes a block that it contradicts") {
  const EditResult result = edit_game_file(sample_file("misere-nim"), {.rules = {"last=wins"}});
  CHECK_FALSE(result.file.has_block("play-to-lose"));
  CHECK_THAT(notes_text(result), contains("which --rule last=wins contradicts"));
  const GameFile teams = edit_game_file(sample_file("nim"), {.add = {"team-vs-team"}}).file;
  CHECK(edit_game_file(teams, {.rules = {"players=2"}}).file.source.bytes() ==
        bytes_of(sample_path("nim")));
}

TEST_CASE("rules that cannot stand write nothing") {
  const Scratch scratch;
  const std::string bytes =
      edit_game_file(sample_file("nim"), {.add = {"extra-turn"}}).file.source.bytes();
  const std::string path = scratch.write("nim.md", bytes);
  for (const char* rule : {"move=wythoff", "move=split", "game=word-nim", "take=1..300,500"}) {
    const Ran ran = run_bouton({"edit", path, "--rule", rule, "--in-place"});
    CHECK(ran.exit == 1);
    CHECK_THAT(ran.err, contains("nothing was changed"));
  }
  CHECK(
      run_bouton({"edit", path, "--rule", "last=wins", "--add", "one-loser", "--in-place"}).exit ==
      2);
  CHECK(bytes_of(path) == bytes);
}

TEST_CASE("random rules can be written into every sample", "[sweep]") {
  Random random(11);
  for (const auto& name : sample_names())
    check_random_edits(sample_file(std::string(name)), 4, random);
}

TEST_CASE("random rules can be written into other wordings", "[sweep]") {
  const auto folder = shared_path("wordings");
  if (!folder) return;
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) paths.insert(entry.path());
  for (const auto& path : paths) {
    const GameFile file = read_game_file(bytes_of(path), path.filename());
    Random random(file.source.bytes().size());
    if (file.kind == FileKind::known_game && load_design(file).playable())
      check_random_edits(file, 1, random);
  }
}

}  // namespace bouton::testing
