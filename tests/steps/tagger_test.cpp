#include <iostream>
#include <random>

#include "steps/checks.h"
#include "steps/corpus.h"
#include "steps/features.h"
#include "steps/sheets.h"
#include "steps/step_reader.h"
#include "steps/tag_names.h"
#include "support/catch.h"
#include "support/folders.h"

namespace bouton::testing {
namespace {

Reading reading_by_marks(const std::vector<std::string>& steps) {
  const MarkedFile file = marked_file(steps);
  return steps::read_steps_with(read_game_file(file.bytes).sheet, tagger_by_marks(file));
}

Reading reading_by_checked_marks(const std::vector<std::string>& steps) {
  const MarkedFile file = marked_file(steps);
  const auto tagger = [&](std::span<const steps::ParsedStep> parsed, bool word_game) {
    steps::SheetTags tags = tagger_by_marks(file)(parsed, word_game);
    steps::check_tags(steps::features_of(parsed, word_game), word_game, tags);
    return tags;
  };
  return steps::read_steps_with(read_game_file(file.bytes).sheet, tagger);
}

// Reads a plain sheet by its marks, with one more way to read the "3" of its second step.
Reading reading_with_alternative(std::string_view tag, bool rivals) {
  const MarkedFile file =
      marked_file({"Put 9{size} in a pile.", "Take under 3{under}.", "The last wins{wins}."});
  const auto tagger = [&](std::span<const steps::ParsedStep> parsed, bool word_game) {
    steps::SheetTags tags = tagger_by_marks(file)(parsed, word_game);
    tags.at(1).alternatives.push_back({2, "under", tag, rivals});
    return tags;
  };
  return steps::read_steps_with(read_game_file(file.bytes).sheet, tagger);
}

std::string summary_by_network(const std::vector<std::string>& steps) {
  return summary_of(reading_of_file(marked_file(steps).bytes));
}

std::map<std::string, int> outcomes_in(const std::string& name) {
  std::map<std::string, int> counts;
  for (const LabelledSheet& sheet : sheets_in(data_path(name))) {
    const std::string read = summary_by_network(sheet.steps);
    const std::string outcome = read == "declined" ? read : read == sheet.label ? "right" : "wrong";
    ++counts[(sheet.label == "declined" ? "unplayable, " : "playable, ") + outcome];
    if (outcome != "right") continue;
    for (const auto& steps : sheet.twisted) {
      ++counts[summary_by_network(steps) == "declined" ? "switched on, declined"
                                                       : "switched on, played"];
    }
  }
  for (const auto& [outcome, count] : counts) std::cout << outcome << ": " << count << '\n';
  return counts;
}

}  // namespace

TEST_CASE("the tags of every training sheet come to its label", "[sweep]") {
  for (const auto& entry : std::filesystem::directory_iterator(data_path("sheets"))) {
    for (const LabelledSheet& sheet : sheets_in(entry.path())) {
      if (sheet.label == "declined") continue;
      CAPTURE(sheet.steps);
      CHECK(summary_of(reading_by_marks(sheet.steps)) ==
            (sheet.label == "unsettled" ? "declined" : sheet.label));
    }
  }
}

TEST_CASE("tags that do not add up are declined") {
  const auto [set_up, turn] = GENERATE(table<std::string, std::string>({
      {"Make four{count} piles of 2{size} and 5{size}.", "Take any{any} number."},
      {"Share 9{total} into piles of 2{size} and 5{size}.", "Take any{any} number."},
      {"Get 22{size} of the 40{size} cards.", "Take 1{amount} or 2{amount}."},
      {"The film has 1{size} and 3{size}. We have 2{size}, 4{size} and 6{size}.",
       "Take any{any} from one{one_heap}."},
      {"Count from 1{first}.", "Say 1{amount} or 2{amount} numbers."},
      {"Put 9{size} in a pile.", "Take 2{amount}, or the other amount."},
      {"Put 9{size} in a pile.", "I take 1{amount} or 2{amount} and you 2{amount} or 3{amount}."},
      {"Put 9{size} in a pile.", "Take 1{amount} or 2{amount}, but not 2{excluded}."},
      {"Put 9{size} in a pile.", "Take at least 2{least}."},
      {"Put 9{size} in a pile.", "Eat at least 1{least}. If hungry, eat 2{amount} or 3{amount}."},
      {"It has 14{size} days, so draw 14{size} boxes.", "Take 1{amount} or 2{amount}."},
      {"Put 9{size} in a pile.", "Take up to double{double} the last take."},
      {"Put 9{size} in a pile.", "Split{split} a pile in two."},
  }));
  CAPTURE(set_up, turn);
  CHECK(is_declined(reading_by_marks({set_up, turn, "The last wins{wins}."})));
}

TEST_CASE("letters that are taken by the handful are no word game") {
  CHECK(is_declined(reading_by_marks({"Tip out 26{layout} letters, with no need to spell.",
                                      "Take up to five{most}.", "The last wins{wins}."})));
}

TEST_CASE("one step may give its amounts a sentence at a time") {
  const auto with = [](std::vector<std::string> steps) {
    steps.insert(steps.end(), {"Put 9{size} in a pile.", "The last wins{wins}."});
    return summary_of(reading_by_marks(steps));
  };
  CHECK(with({"Take one{amount}. Or two{amount} if you dare."}) == "heaps=9 take=1,2");
  CHECK(with({"Take 1{amount}. If bold, take 3{amount} or 4{amount}."}) == "heaps=9 take=1,3,4");
  CHECK(with({"Take 1{amount} or 2{amount}. Take 3{amount} or 4{amount}."}) == "declined");
  CHECK(with({"Take 1{amount} or 2{amount}. Take exactly 3{amount}."}) == "declined");
  CHECK(with({"Take 1{amount} or 2{amount}.", "Take 3{amount}."}) == "declined");
}

TEST_CASE("a range within a list is filled in, and a list with dashes is not") {
  const auto with = [](const std::string& turn) {
    return summary_of(reading_by_marks({"Put 9{size} in a pile.", turn, "The last wins{wins}."}));
  };
  CHECK(with("Take 1{amount}-3{amount} or 5{amount}.") == "heaps=9 take=1,2,3,5");
  CHECK(with("Take 1{amount}, or 4{amount} to 6{amount}.") == "heaps=9 take=1,4,5,6");
  CHECK(with("Take 1{amount}-3{amount}-5{amount}.") == "heaps=9 take=1,3,5");
}

TEST_CASE("an ellipsis is filled in") {
  CHECK(summary_of(reading_by_marks({"Make rows{one_heap} of 1{size}, 3{size}, ..., 9{size}.",
                                     "Take 1{amount}, 2{amount}, 3{amount} … or 6{amount}.",
                                     "The last wins{wins}."})) ==
        "heaps=1,3,5,7,9 take=1,2,3,4,5,6");
}

TEST_CASE("pieces that are numbered from 1 are one heap") {
  CHECK(summary_of(reading_by_marks({"Draw 24{size} apples and colour them from number 1{first}.",
                                     "Take up to 2{most}.", "The last wins{wins}."})) ==
        "heaps=24 take=1,2");
}

TEST_CASE("tags that plain words speak against are not trusted") {
  const auto [step, trusted] = GENERATE(table<std::string, bool>({
      {"If you cannot place a domino, you lose{wins}.", true},
      {"If you cannot place a domino, you lose{loses}.", false},
      {"The last one wins{loses}.", false},
      {"The game is over{wins} at the last one.", false},
      {"Split{split} a heap into equal{unequal} parts.", false},
      {"Write in any empty square{squares}.", false},
      {"It is one of two{games} games in this booklet.", false},
      {"Give each player ten{size} beans.", false},
      {"Give each pair ten{size} beans.", true},
      {"Use rows of 2{size} and 4{size} instead of 3, 5 and 7{size}.", false},
      {"Instead of 21, use 15{size} beans.", true},
      {"Give each pair twelve{size} beans.", true},
      {"Take 1{amount}, 3{amount}, 5{amount} and so on.", false},
      {"Take 1{amount}, 2{amount}, 4{amount}, ..., 32{amount}.", false},
      {"Take 1{amount}, 2{amount}, ..., 9{amount}.", true},
      {"Or lift two{amount} that touch{adjacent}.", false},
      {"Of 3{size} goats and 4{size} pigs, the last goat wins{wins}.", false},
      {"Of 3{size} goats and 4{size} pigs, the last goat or pig wins{wins}.", true},
      {"You can take more than one{over}, up to three{most}.", false},
      {"If he takes the last one, you win{loses}.", true},
      {"Take up to 1{amount}/2{amount} of the pile.", false},
      {"Take 1{amount}/2{amount}/3{amount} counters.", true},
      {"Take 0.5, 1{amount} or 2{amount}.", false},
      {"Take 1{amount}, 2{amount} or 3{amount}+ counters.", false},
      {"Take one{amount}, too or three{amount}.", false},
      {"Take 2, 4, 6 and so on up to 10{most}.", false},
      {"Take 1, 2, 3 and so on up to 10{most}.", true},
      {"Take up to 3{most} pairs of socks.", false},
      {"You can't take >4{under}.", false},
      {"Put 2 x 10{size} counters in a pile.", false},
      {"Draw a 1 x 10{size} strip.", true},
      {"Make rows of 1{size} to 5{size}.", false},
      {"Make rows of 3{size}-4{size}-5{size}.", true},
      {"Rows A and B have 5{size} counters.", false},
      {"Start at -5{start}.", false},
      {"Add 10{amount}p or 20{amount}p until you reach £2{target}.", false},
      {"Add £1{amount} or £2{amount} until you reach £20{target}.", true},
      {"Lay out 15{size} stones as shown, and take from one{one_heap} row.", false},
      {"Change a dash, or change two{amount} that touch{adjacent}.", false},
      {"The stuck player scores{wins} the last word.", false},
      {"Fill a box of 6{size}, so you have groups of 6{size} and 4{size}.", false},
      {"Put 4{size} scoops of rice in a bowl.", false},
      {"Put them in a ring, and take neighbours{adjacent}.", false},
      {"Take 1{amount}, __ or 3{amount}.", false},
      {"Take __1{amount}__ or 3{amount}.", true},
      {"Make rows of 3{size}, 5{size} and VII.", false},
      {"Make a row of 5{size} and a row of \\_\\_\\_.", false},
      {"Start at ___ and count to 20{target}.", false},
      {"Take 2+ counters, up to 4{most}.", false},
      {"Use six{size} counters, two{size} in one pile and four{size} in the other.", false},
      {"Make a pile of six{size} counters, one of two{size} and one of four{size}.", true},
      {"Take neighbours{adjacent}, and the rest shuffle up.", false},
      {"Take neighbours{adjacent}, and never close the gaps.", true},
      {"Take neighbours{adjacent}, counting the two ends as side by side.", false},
      {"They must all come from one row. Use up to two{heap_limit} rows.", false},
      {"Take three and you go again.", false},
      {"You never get another turn.", true},
  }));
  const MarkedFile file = marked_file({step});
  const std::vector<steps::ParsedStep> parsed = {
      {{}, steps::parse_sentences(read_game_file(file.bytes).sheet.steps.at(0).text)}};
  steps::SheetTags tags = tagger_by_marks(file)(parsed, false);
  steps::check_tags(steps::features_of(parsed, false), false, tags);
  CAPTURE(step);
  CHECK(tags.at(0).twisted != trusted);
}

TEST_CASE("an answer must fit the question that stands before it") {
  const auto with = [](const std::string& ending) {
    return summary_of(reading_by_checked_marks(
        {"Put 9{size} in a pile.", "Take 2{amount} or 3{amount}.", ending}));
  };
  CHECK(with("Can't go?|Good news! You win{loses}.") == "heaps=9 take=2,3 last=loses");
  CHECK(with("Can't go?|Good news! You win{wins}.") == "declined");
  CHECK(with("Stuck?|You score{wins} the last one.") == "declined");
  CHECK(with("Can't go? Hard luck! You lose{loses}.") == "declined");
}

TEST_CASE("a step that is titled as a ban must say what the rules say already") {
  const auto with = [](const std::string& ban) {
    return summary_of(
        reading_by_checked_marks({"Put 9{size} in a pile.", "Take 1{amount} or 3{amount}.",
                                  "Not allowed|" + ban, "The last wins{wins}."}));
  };
  CHECK(with("Passing, or putting any back.") == "heaps=9 take=1,3");
  CHECK(with("Taking 2{excluded}.") == "heaps=9 take=1,3");
  CHECK(with("Taking 3{amount}.") == "declined");
  CHECK(with("Passing, or copying your opponent.") == "declined");
}

TEST_CASE("a move that an example calls legal must be so") {
  const auto with = [](const std::string& example) {
    return summary_of(reading_by_marks(
        {"Put 9{size} in a pile.", "Take up to 3{most}.", example, "The last wins{wins}."}));
  };
  CHECK(with("One legal move is to take two.") == "heaps=9 take=1,2,3");
  CHECK(with("A valid opening would be for Ann to grab four.") == "declined");
}

TEST_CASE("a recount must agree with the heap") {
  const auto with = [](const std::string& recount) {
    return summary_of(reading_by_checked_marks(
        {"Put 18{size} pegs in a pile.", recount, "Take up to 2{most}.", "The last wins{wins}."}));
  };
  CHECK(with("Check that there are 18 pegs.") == "heaps=18 take=1,2");
  CHECK(with("Count them to be sure that you have exactly 21 pegs.") == "declined");
}

TEST_CASE("going past the target matters only if a step can miss it") {
  const auto with = [](const std::string& turn) {
    return summary_of(reading_by_marks(
        {"Start at 0{start}.", turn, "The first to reach 32{target} or go past it wins{wins}."}));
  };
  CHECK(with("Add 1{amount} or 2{amount}.") == "heaps=32 take=1,2");
  CHECK(with("Add 3{amount} or 5{amount}.") == "declined");
}

TEST_CASE("wide digits are numbers") {
  CHECK(summary_of(reading_of_steps({"Put １５ pegs in a pile.", "Take ２, 3 or 1.",
                                     "The last peg wins."})) == "heaps=15 take=1,2,3");
}

TEST_CASE("saying when a game stops is no verdict") {
  CHECK(is_declined(reading_of_steps({"Put 9 pegs in a pile.", "Take 1 or 2.",
                                      "Play stops when the last peg is gone. See who wins."})));
  CHECK(summary_of(
            reading_of_steps({"Put 9 pegs in a pile.", "Take 1 or 2.",
                              "Play stops when the last peg is gone. Whoever took it loses."})) ==
        "heaps=9 take=1,2 last=loses");
}

TEST_CASE("a sentence is unread if its next best reading gives another game") {
  CHECK(reading_with_alternative("most", false).unread.size() == 1);
  CHECK(summary_of(reading_with_alternative("", false)) == "heaps=9 take=1,2");
  CHECK(reading_with_alternative("", true).unread.size() == 1);
}

TEST_CASE("whatever the tags are, a sheet that is read has heaps and true spans") {
  const std::string text =
      file_with_steps({"0 1 2, 3 and 18446744073709551615.", "2|A 4 or 4; 7."});
  const RuleSheet sheet = read_game_file(text).sheet;
  std::mt19937 random(1901);
  const auto tagger = [&](std::span<const steps::ParsedStep> parsed, bool /*word_game*/) {
    steps::SheetTags tags;
    for (const steps::DescribedSentence& described : steps::features_of(parsed, false)) {
      steps::SentenceTags& tagged = tags.emplace_back();
      for (std::size_t at = 0; at < described.sentence->words.size(); ++at) {
        constexpr std::size_t roles_of_nim = 18;
        const std::string_view role = steps::number_roles.at(1 + random() % roles_of_nim);
        const std::string_view flag =
            steps::sentence_flags.at(random() % steps::sentence_flags.size());
        if (random() % 3 == 0 && steps::number_in(described.sentence->words[at])) {
          tagged.tags.push_back({role, at});
        }
        if (random() % 5 == 0) tagged.tags.push_back({flag, at});
      }
    }
    return tags;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const Reading reading = steps::read_steps_with(sheet, tagger);
    for (const Fact& fact : reading.facts) REQUIRE(fact.clause.end <= fact.sentence.span().end);
    if (!is_declined(reading)) REQUIRE_FALSE(reading.rules.value_or(Rules()).heaps.empty());
  }
}

// These hold the reader to the counts in docs/writing-rules.md. Rounding may move a close call.
TEST_CASE("unseen sheets are read as well as the manual says", "[sweep]") {
  auto counts = outcomes_in("unseen.txt");
  CHECK(counts["playable, right"] >= 452);
  CHECK(counts["playable, wrong"] == 0);
  CHECK(counts["unplayable, wrong"] <= 1);
}

TEST_CASE("tuning sheets are read as well as the manual says", "[sweep]") {
  auto counts = outcomes_in("tuning.txt");
  CHECK(counts["playable, right"] >= 3965);
  CHECK(counts["playable, wrong"] + counts["unplayable, wrong"] <= 7);
  CHECK(counts["switched on, played"] <= 11);
}

}  // namespace bouton::testing
