#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace bouton::steps {

using Vector = std::vector<float>;
using Sequence = std::vector<Vector>;

// A matrix as the model's file holds it, with one byte for each weight.
class PackedMatrix {
 public:
  explicit PackedMatrix(std::string_view& bytes);  // takes itself off their front

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  void add_row(std::size_t row, std::size_t column,
               std::span<float> sums) const;  // from `column` on

  // As Matrix does. It suits a large matrix that is applied once to many inputs.
  Sequence applied_to(std::span<const Vector> inputs) const;

 private:
  friend class Matrix;
  void unpack_block(std::size_t column, std::span<float> block) const;

  std::size_t rows_;
  std::size_t columns_;
  std::string_view bytes_;
};

class Matrix {
 public:
  explicit Matrix(const PackedMatrix& packed);

  std::size_t columns() const { return columns_; }
  Sequence applied_to(std::span<const Vector> inputs) const;  // each has one value for each row

 private:
  std::size_t rows_;
  std::size_t columns_;
  Vector weights_;
};

}  // namespace bouton::steps
