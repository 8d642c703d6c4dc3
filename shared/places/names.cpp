#include "places/names.hpp"

#include <regex>

namespace lw {
namespace {

constexpr std::int64_t names_for_each_in_use = 100;
constexpr int decimal_base = 10;
constexpr std::size_t max_name_length = 40;

char lowercase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_ascii_letter_or_digit(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

}  // namespace

const NameWords& name_words() {
  static const auto words = read_data_file<NameWords>(name_files().front());
  return words;
}

WorldName draw_name(Random& random, std::int64_t names_in_use) {
  const NameWords& words = name_words();
  const std::string& adjective = random.pick(words.adjectives);
  const std::string& animal = random.pick(words.animals).id;
  std::string digits;
  std::int64_t names = std::int64_t{length(words.adjectives)} * length(words.animals);
  for (; names_in_use * names_for_each_in_use >= names; names *= decimal_base) {
    digits += std::to_string(random.between(0, decimal_base - 1));
  }
  return {adjective + "-" + animal + (digits.empty() ? "" : "-" + digits), animal};
}

std::optional<WorldName> adopt_name(std::string_view name, Random& random) {
  if (name.size() > max_name_length) {
    return std::nullopt;
  }
  static const std::regex shape("([a-z]+)[- ]([a-z]+)(?:[- ]([0-9]+))?");
  std::string lower;
  std::transform(name.begin(), name.end(), std::back_inserter(lower), lowercase);
  std::smatch parts;
  if (!std::regex_match(lower, parts, shape)) {
    return std::nullopt;
  }
  const std::vector<Animal>& animals = name_words().animals;
  const Animal* named = find_by(animals, &Animal::id, parts.str(2));
  WorldName adopted{lower, named != nullptr ? named->id : random.pick(animals).id};
  std::replace(adopted.text.begin(), adopted.text.end(), ' ', '-');
  return adopted;
}

std::string name_key(std::string_view name) {
  std::string key;
  std::transform(name.begin(), name.end(), std::back_inserter(key), lowercase);
  // This also drops the long dashes and hard spaces that phones and mail programs put in.
  std::erase_if(key, [](char letter) { return !is_ascii_letter_or_digit(letter); });
  return key;
}

std::string emoji_of(const std::string& animal) {
  const Animal* found = find_by(name_words().animals, &Animal::id, animal);
  return found != nullptr ? found->emoji : "";
}

}  // namespace lw
