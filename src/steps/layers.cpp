#include "steps/layers.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace bouton::steps {
namespace {

float sigmoid(float x) { return 1 / (1 + std::exp(-x)); }
float squash(float x) { return 2 * sigmoid(2 * x) - 1; }  // tanh, but quicker

}  // namespace

Sequence each_joined(Sequence sequence, const Vector& tail) {
  for (Vector& vector : sequence) vector.insert(vector.end(), tail.begin(), tail.end());
  return sequence;
}

void add_each(Sequence& sums, const Sequence& added) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    std::ranges::transform(sums[i], added[i], sums[i].begin(), std::plus());
  }
}

Sequence Projection::operator()(Sequence inputs) const {
  return weights_.applied_to(each_joined(std::move(inputs), {1}));
}

Sequence Memory::Direction::operator()(Sequence inputs) const {
  const std::size_t width = on_state_.columns() / 4;
  Vector cell(width);
  Vector state(width);
  Sequence states;
  for (const Vector& from_input : on_input_(std::move(inputs))) {
    const Sequence from_state = on_state_.applied_to({&state, 1});
    for (std::size_t i = 0; i < width; ++i) {
      const auto gate = [&](std::size_t which) {
        return from_input[which * width + i] + from_state.front()[which * width + i];
      };
      cell[i] = sigmoid(gate(1)) * cell[i] + sigmoid(gate(0)) * squash(gate(2));
      state[i] = sigmoid(gate(3)) * squash(cell[i]);
    }
    states.push_back(state);
  }
  return states;
}

Sequence Memory::operator()(const Sequence& inputs) const {
  Sequence outputs = onward_(inputs);
  const Sequence from_the_end = back_({inputs.rbegin(), inputs.rend()});
  auto other = from_the_end.rbegin();
  for (Vector& output : outputs) {
    output.insert(output.end(), other->begin(), other->end());
    ++other;
  }
  return outputs;
}

Sequence Head::operator()(Sequence inputs) const {
  Sequence hidden = hidden_(std::move(inputs));
  for (Vector& values : hidden) {
    for (float& value : values) value = std::max(value, 0.0F);
  }
  return output_(std::move(hidden));
}

}  // namespace bouton::steps
