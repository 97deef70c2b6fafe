#include "steps/matrix.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/processor.h"

namespace bouton::steps {
namespace {

constexpr std::size_t word_bytes = 4;

std::uint32_t little_endian_word(std::string_view bytes) {
  const auto byte = [&](std::size_t at) -> std::uint32_t {
    return static_cast<std::uint8_t>(bytes.at(at));
  };
  return byte(3) << 24U | byte(2) << 16U | byte(1) << 8U | byte(0);
}

// Every width is a multiple of this, so that a block of sums stays in registers.
constexpr std::size_t block_columns = 32;
constexpr std::size_t lane_count = 8;
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));
constexpr std::size_t block_lanes = block_columns / lane_count;

// Nearly all the time of reading a sheet goes here. Taking inputs together saves loads.
template <std::size_t Inputs>
void multiply(std::span<const float> block, const Vector* inputs, std::size_t column,
              Vector* products) {
  Lanes sums[Inputs][block_lanes] = {};
  const float* weight = block.data();
  for (std::size_t row = 0; row < block.size() / block_columns; ++row) {
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < block_lanes; ++lane, weight += lane_count) {
      Lanes weights;
      std::memcpy(&weights, weight, sizeof weights);
#pragma GCC unroll 2
      for (std::size_t i = 0; i < Inputs; ++i) sums[i][lane] += inputs[i][row] * weights;
    }
  }
  for (std::size_t i = 0; i < Inputs; ++i) {
    std::memcpy(&products[i][column], sums[i], sizeof sums[i]);
  }
}

// A block stays in the cache while it is applied to every input.
void apply_block(std::span<const float> block, std::span<const Vector> inputs, std::size_t column,
                 Sequence& products) {
  std::size_t at = 0;
  for (; at + 1 < inputs.size(); at += 2) {
    with_best_instructions([&] { multiply<2>(block, &inputs[at], column, &products[at]); });
  }
  if (at == inputs.size()) return;
  with_best_instructions([&] { multiply<1>(block, &inputs[at], column, &products[at]); });
}

float weight_of(char byte) { return static_cast<float>(static_cast<std::int8_t>(byte)); }

}  // namespace

PackedMatrix::PackedMatrix(std::string_view& bytes)
    : rows_(little_endian_word(bytes)),
      columns_(little_endian_word(bytes.substr(word_bytes))),
      bytes_(bytes.substr(2 * word_bytes, rows_ * (word_bytes + columns_))) {
  bytes.remove_prefix(2 * word_bytes + bytes_.size());
}

void PackedMatrix::add_row(std::size_t row, std::size_t column, std::span<float> sums) const {
  const std::string_view bytes = bytes_.substr(row * (word_bytes + columns_));
  const std::string_view weights = bytes.substr(word_bytes + column, sums.size());
  const auto scale = std::bit_cast<float>(little_endian_word(bytes));
  for (std::size_t i = 0; i < weights.size(); ++i) sums[i] += scale * weight_of(weights[i]);
}

void PackedMatrix::unpack_block(std::size_t column, std::span<float> block) const {
  with_best_instructions([&] {
    for (std::size_t row = 0; row < rows_; ++row) {
      const std::string_view bytes =
          bytes_.substr(row * (word_bytes + columns_), word_bytes + columns_);
      const auto scale = std::bit_cast<float>(little_endian_word(bytes));
      std::array<char, block_columns> weights{};  // a copy, which the block cannot overlap
      std::memcpy(weights.data(), &bytes[word_bytes + column], block_columns);
      std::ranges::transform(weights, &block[row * block_columns],
                             [&](char byte) { return scale * weight_of(byte); });
    }
  });
}

Sequence PackedMatrix::applied_to(std::span<const Vector> inputs) const {
  Sequence products(inputs.size(), Vector(columns_));
  Vector block(rows_ * block_columns);
  for (std::size_t column = 0; column < columns_; column += block_columns) {
    unpack_block(column, block);
    apply_block(block, inputs, column, products);
  }
  return products;
}

// The weights are kept block by block, in the order in which multiply() reads them.
Matrix::Matrix(const PackedMatrix& packed)
    : rows_(packed.rows()), columns_(packed.columns()), weights_(rows_ * columns_) {
  for (std::size_t column = 0; column < columns_; column += block_columns) {
    packed.unpack_block(column, std::span(weights_).subspan(column * rows_, rows_ * block_columns));
  }
}

Sequence Matrix::applied_to(std::span<const Vector> inputs) const {
  Sequence products(inputs.size(), Vector(columns_));
  for (std::size_t column = 0; column < columns_; column += block_columns) {
    apply_block(std::span(weights_).subspan(column * rows_, rows_ * block_columns), inputs, column,
                products);
  }
  return products;
}

}  // namespace bouton::steps
