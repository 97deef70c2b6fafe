#pragma once

#include "steps/matrix.h"

// The layers that a network is made of. Each takes its weights off the front of `bytes`.
namespace bouton::steps {

// Each vector of `sequence`, followed by `tail`.
Sequence each_joined(Sequence sequence, const Vector& tail);

void add_each(Sequence& sums, const Sequence& added);

// The bias is the matrix's last row.
class Projection {
 public:
  explicit Projection(std::string_view& bytes) : weights_(PackedMatrix(bytes)) {}

  Sequence operator()(Sequence inputs) const;

 private:
  Matrix weights_;
};

// A long short-term memory that reads a sequence from each end.
class Memory {
 public:
  explicit Memory(std::string_view& bytes) : onward_(bytes), back_(bytes) {}

  Sequence operator()(const Sequence& inputs) const;

 private:
  class Direction {
   public:
    explicit Direction(std::string_view& bytes)
        : on_input_(bytes), on_state_(PackedMatrix(bytes)) {}

    Sequence operator()(Sequence inputs) const;

   private:
    Projection on_input_;
    Matrix on_state_;
  };

  Direction onward_;
  Direction back_;
};

// Two projections with a rectifier between them.
class Head {
 public:
  explicit Head(std::string_view& bytes) : hidden_(bytes), output_(bytes) {}

  Sequence operator()(Sequence inputs) const;

 private:
  Projection hidden_;
  Projection output_;
};

}  // namespace bouton::steps
