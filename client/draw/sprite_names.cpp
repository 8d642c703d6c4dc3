#include "client/draw/sprite_names.hpp"

#include <array>

#include "core/lists.hpp"

namespace lw::draw {
namespace {

constexpr std::size_t bucket_count = 509;

std::size_t bucket_of(std::string_view name) {
  constexpr std::size_t multiplier = 31;
  std::size_t hash = 0;
  for (const char letter : name) {
    hash = hash * multiplier + static_cast<unsigned char>(letter);
  }
  return hash % bucket_count;
}

struct NameTable {
  std::vector<std::string> names;
  /// Numbers, by `bucket_of` their names. The standard maps are too slow when built for size.
  std::array<std::vector<int>, bucket_count> buckets;
};

NameTable& name_table() {
  static NameTable table;
  return table;
}

}  // namespace

int sprite_number(std::string_view name) {
  NameTable& table = name_table();
  std::vector<int>& bucket = table.buckets[bucket_of(name)];
  for (const int number : bucket) {
    if (nth(table.names, number) == name) {
      return number;
    }
  }
  bucket.push_back(length(table.names));
  table.names.emplace_back(name);
  return bucket.back();
}

const std::vector<std::string>& sprite_names() {
  return name_table().names;
}

}  // namespace lw::draw
