#pragma once

#include "steps/features.h"

// A larger and slower network, which knows more English. model/README.md describes it.
namespace bouton::steps {

// The log-odds that each sentence, taken alone, holds a twist.
std::vector<double> examine(std::span<const SentenceFeatures> sentences);

}  // namespace bouton::steps
