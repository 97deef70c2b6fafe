#include "steps/transformer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace bouton::steps {
namespace {

constexpr std::size_t head_width = 64;

// Each word holds the queries of all heads, then their keys, and then their values.
void attend(const Vector& asker, std::span<const Vector> sentence, std::size_t head,
            Vector& mixed) {
  const std::size_t keys = mixed.size();
  const std::size_t values = 2 * keys;
  Vector heed;
  for (const Vector& word : sentence) {
    float likeness = 0;
    for (std::size_t i = head; i < head + head_width; ++i) likeness += asker[i] * word[keys + i];
    heed.push_back(likeness / std::sqrt(float{head_width}));
  }
  const float most = std::ranges::max(heed);
  for (float& share : heed) share = std::exp(share - most);
  const float sum = std::accumulate(heed.begin(), heed.end(), 0.0F);
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const float share = heed[at] / sum;
    for (std::size_t i = head; i < head + head_width; ++i) {
      mixed[i] += share * sentence[at][values + i];
    }
  }
}

Sequence attended(const Sequence& words, std::span<const std::size_t> lengths) {
  Sequence mixed;
  for (const std::size_t length : lengths) {
    const auto sentence = std::span(words).subspan(mixed.size(), length);
    for (const Vector& asker : sentence) {
      Vector& word = mixed.emplace_back(asker.size() / 3);
      for (std::size_t head = 0; head < word.size(); head += head_width) {
        attend(asker, sentence, head, word);
      }
    }
  }
  return mixed;
}

float gelu(float x) { return x * (1 + std::erf(x / std::numbers::sqrt2_v<float>)) / 2; }

}  // namespace

// A byte is too coarse for these, so each is a row, with a scale of its own.
Norm::Norm(std::string_view& bytes) {
  const PackedMatrix column(bytes);
  scales_then_shifts_.resize(column.rows());
  for (std::size_t row = 0; row < column.rows(); ++row) {
    column.add_row(row, 0, std::span(scales_then_shifts_).subspan(row, 1));
  }
}

void Norm::apply_to(Vector& values) const {
  constexpr float least_variance = 1e-5F;
  const auto count = static_cast<float>(values.size());
  float mean = 0;
  for (const float value : values) mean += value / count;
  float variance = least_variance;
  for (const float value : values) variance += (value - mean) * (value - mean) / count;
  const float spread = std::sqrt(variance);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = (values[i] - mean) / spread * scales_then_shifts_[i] +
                scales_then_shifts_[values.size() + i];
  }
}

Sequence TransformerLayer::Part::widened(const Sequence& words) const {
  return widen_.applied_to(each_joined(words, {1}));
}

void TransformerLayer::Part::add_to(Sequence& words, Sequence worked) const {
  add_each(words, narrow_.applied_to(each_joined(std::move(worked), {1})));
  for (Vector& word : words) norm_.apply_to(word);
}

Sequence TransformerLayer::operator()(Sequence words, std::span<const std::size_t> lengths) const {
  attention_.add_to(words, attended(attention_.widened(words), lengths));
  Sequence widened = feed_forward_.widened(words);
  for (Vector& word : widened) std::ranges::transform(word, word.begin(), gelu);
  feed_forward_.add_to(words, std::move(widened));
  return words;
}

}  // namespace bouton::steps
