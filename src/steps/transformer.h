#pragma once

#include "steps/layers.h"

// The layers of the examiner. Each takes its weights off the front of `bytes`.
namespace bouton::steps {

// Gives a vector mean 0 and variance 1, and then scales and shifts each value.
class Norm {
 public:
  explicit Norm(std::string_view& bytes);

  void apply_to(Vector& values) const;

 private:
  Vector scales_then_shifts_;
};

// Attention and then a feed-forward part, as in BERT.
class TransformerLayer {
 public:
  explicit TransformerLayer(std::string_view& bytes) : attention_(bytes), feed_forward_(bytes) {}

  // `words` are those of several sentences, which have these lengths and do not see each other.
  Sequence operator()(Sequence words, std::span<const std::size_t> lengths) const;

 private:
  class Part {
   public:
    explicit Part(std::string_view& bytes) : widen_(bytes), narrow_(bytes), norm_(bytes) {}

    Sequence widened(const Sequence& words) const;
    void add_to(Sequence& words, Sequence worked) const;

   private:
    PackedMatrix widen_;
    PackedMatrix narrow_;
    Norm norm_;
  };

  Part attention_;
  Part feed_forward_;
};

}  // namespace bouton::steps
