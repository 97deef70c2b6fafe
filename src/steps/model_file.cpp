#include "steps/model_file.h"

#include <algorithm>

#include "text/embedded.h"

namespace bouton {
std::span<const EmbeddedFile> embedded_model();
}

namespace bouton::steps {

std::string_view bytes_of_model(std::string_view file_name) {
  return std::ranges::find(embedded_model(), file_name, &EmbeddedFile::name)->bytes;
}

KnownFeatures::KnownFeatures(std::string_view& bytes) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != 0; bytes.remove_prefix(end + 1)) {
    names_.push_back(bytes.substr(0, end));
  }
  bytes.remove_prefix(1);
}

bool KnownFeatures::has(std::string_view feature) const {
  return std::ranges::binary_search(names_, feature);
}

Vector KnownFeatures::meaning_of(std::span<const std::string> features,
                                 const PackedMatrix& vectors) const {
  Vector meaning(vectors.columns());
  for (const std::string_view feature : features) {
    const auto found = std::ranges::lower_bound(names_, feature);
    if (found == names_.end() || *found != feature) continue;
    vectors.add_row(static_cast<std::size_t>(found - names_.begin()), 0, meaning);
  }
  return meaning;
}

}  // namespace bouton::steps
