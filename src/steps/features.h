#pragma once

#include <string>
#include <vector>

#include "steps/tags.h"

namespace bouton::steps {

// What the network is told of each word: its stem, its shape, its classes and where it stands.
using WordFeatures = std::vector<std::string>;
using SentenceFeatures = std::vector<WordFeatures>;

struct DescribedSentence {
  const ParsedSentence* sentence = nullptr;
  SentenceFeatures features;
  bool in_title = false;
};

// In the order of SheetTags. Any change here needs the network to be trained again.
std::vector<DescribedSentence> features_of(std::span<const ParsedStep> steps, bool word_game);

}  // namespace bouton::steps
