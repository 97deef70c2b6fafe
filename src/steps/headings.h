#pragma once

#include "steps/parsed.h"

// What a heading does to the text under it.
namespace bouton::steps {

Standing standing_under(std::span<const ParsedSentence> title);

// Of each step, by its headings, its title, and any title on a line of its own above it.
std::vector<Standing> standings_of(std::span<const ParsedStep> steps);

// "Taking two in a row", which only its heading or a cross beside it turns into a ban.
bool is_a_bare_ban(const Standing& standing, const ParsedSentence& sentence);

// A sheet's headings, to be asked about places in the order of the file.
class Headings {
 public:
  explicit Headings(std::span<const Heading> headings) : ahead_(headings) {}

  void move_to(std::size_t offset);
  Excerpt nearest() const;
  Standing standing() const;

 private:
  struct Open {
    const Heading* heading = nullptr;
    Standing standing{};
  };

  std::span<const Heading> ahead_;
  std::vector<Open> open_;  // outermost first
};

}  // namespace bouton::steps
