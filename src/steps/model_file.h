#pragma once

#include <span>
#include <string>

#include "steps/matrix.h"

// What both files in model/ begin with. model/README.md gives their layout.
namespace bouton::steps {

std::string_view bytes_of_model(std::string_view file_name);

// The features that a model has a vector for.
class KnownFeatures {
 public:
  explicit KnownFeatures(std::string_view& bytes);  // takes itself off their front

  bool has(std::string_view feature) const;
  Vector meaning_of(std::span<const std::string> features, const PackedMatrix& vectors) const;

 private:
  std::vector<std::string_view> names_;  // in byte order, as the rows of `vectors` are
};

}  // namespace bouton::steps
