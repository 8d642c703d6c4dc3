// Changing bytes at random nearly always breaks the JSON, and then only the parser is tested. So
// most changes here replace, drop or repeat one whole value.
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "core/lists.hpp"
#include "core/random.hpp"

namespace {

using nlohmann::json;

const std::vector<json> edge_values = json::parse(R"([
    null, true, "", [], {}, -1, 0, 1, 2, 7, 40, 99, 100, 3000, 1000000000, 2147483647, -2147483648,
    4294967296, 1099511627776, 9007199254740991, 0.5])");

void collect(json& value, std::vector<json*>& all) {
  all.push_back(&value);
  if (value.is_structured()) {
    for (json& part : value) {
      collect(part, all);
    }
  }
}

void change_a_value(json& root, lw::Random& random) {
  std::vector<json*> all;
  collect(root, all);
  json& value = *random.pick(all);
  const json other = *random.pick(all);
  if (value.is_structured() && !value.empty() && random.one_in(2)) {
    const auto part = std::next(value.begin(), random.between(0, lw::length(value) - 1));
    if (value.is_array() && random.one_in(2)) {
      value.push_back(json(*part));
    } else {
      value.erase(part);
    }
  } else if (other.type() == value.type() && random.one_in(2)) {
    value = other;
  } else {
    value = random.pick(edge_values);
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  lw::Random random = lw::Random::seeded(seed);
  const std::string_view text(data, size);
  if (random.one_in(4) || lw::json_depth(text) > lw::max_json_depth || !json::accept(text)) {
    return LLVMFuzzerMutate(data, size, room);
  }
  json root = json::parse(text);
  change_a_value(root, random);
  return root.dump().copy(data, room);
}
// NOLINTEND(readability-identifier-naming)
