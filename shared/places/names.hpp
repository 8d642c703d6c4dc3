#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/data_file.hpp"
#include "core/random.hpp"

namespace lw {

struct Animal {
  std::string id;
  std::string emoji;
};
BOOST_DESCRIBE_STRUCT(Animal, (), (id, emoji))

struct NameWords {
  std::vector<std::string> adjectives;
  std::vector<Animal> animals;
};
BOOST_DESCRIBE_STRUCT(NameWords, (), (adjectives, animals))

/// data/names.json, as the build compiled it in.
std::span<const DataFile> name_files();
const NameWords& name_words();

struct WorldName {
  std::string text;
  std::string animal;
};

/// Such as "sunny-otter". Digits are added until at most 1% of the names of that length could be
/// in use, which keeps worlds hard to stumble into.
WorldName draw_name(Random& random, std::int64_t names_in_use);

/// The name that a world brings along, if it is two words and perhaps a number.
std::optional<WorldName> adopt_name(std::string_view name, Random& random);

/// Names are equal if their keys are, whatever their case, spaces or dashes.
std::string name_key(std::string_view name);

std::string emoji_of(const std::string& animal);

}  // namespace lw
