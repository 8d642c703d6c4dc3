#include "core/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace lw {

void require(bool condition, std::string_view complaint) {
  if (!condition) {
    throw BadInput(std::string(complaint));
  }
}

int json_depth(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool in_string = false;
  bool escaped = false;
  for (const char letter : text) {
    if (in_string) {
      in_string = escaped || letter != '"';
      escaped = !escaped && letter == '\\';
    } else if (letter == '"') {
      in_string = true;
    } else if (letter == '[' || letter == '{') {
      deepest = std::max(deepest, ++depth);
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return deepest;
}

std::string json_quote(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  // Nearly every text is an id, and the library takes many times longer over it.
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    return '"' + std::string(text) + '"';
  }
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool JsonNode::is_null() const {
  return value_->is_null();
}

bool JsonNode::boolean() const {
  if (!value_->is_boolean()) {
    fail("must be true or false");
  }
  return value_->get<bool>();
}

std::int64_t JsonNode::integer(std::int64_t least, std::int64_t most) const {
  if (!value_->is_number_integer()) {
    fail("must be a whole number");
  }
  // The library would wrap an oversized number around without a word.
  const bool wraps = value_->is_number_unsigned() &&
                     value_->get<std::uint64_t>() > static_cast<std::uint64_t>(max_json_integer);
  const auto number = value_->get<std::int64_t>();
  if (wraps || number < least || number > most) {
    fail("must lie between " + std::to_string(least) + " and " + std::to_string(most));
  }
  return number;
}

double JsonNode::real() const {
  if (!value_->is_number()) {
    fail("must be a number");
  }
  return value_->get<double>();
}

const std::string& JsonNode::text() const {
  if (!value_->is_string()) {
    fail("must be text");
  }
  return value_->get_ref<const std::string&>();
}

RawJson JsonNode::raw() const {
  return {value_->dump()};
}

std::size_t JsonNode::array_size() const {
  if (!value_->is_array()) {
    fail("must be a list");
  }
  return value_->size();
}

JsonNode JsonNode::element(std::size_t index) const {
  return {value_->at(index), *this};
}

std::vector<std::string_view> JsonNode::keys() const {
  require_object();
  std::vector<std::string_view> keys;
  keys.reserve(value_->size());
  for (const auto& member : value_->get_ref<const nlohmann::json::object_t&>()) {
    keys.emplace_back(member.first);
  }
  return keys;
}

std::optional<JsonNode> JsonNode::member(std::string_view key) const {
  require_object();
  const auto found = value_->find(key);
  if (found == value_->end()) {
    return std::nullopt;
  }
  return JsonNode(*found, *this);
}

JsonNode JsonNode::required_member(std::string_view key) const {
  const std::optional<JsonNode> found = member(key);
  if (!found) {
    fail("lacks " + json_quote(key));
  }
  return *found;
}

void JsonNode::fail(std::string_view complaint) const {
  const std::string place = parent_ == nullptr ? "The value" : path();
  throw BadInput(place + " " + std::string(complaint) + ".");
}

// Only failures need a path, so it is worked out here and not carried by every node.
std::string JsonNode::path() const {
  if (parent_ == nullptr) {
    return "";
  }
  const std::string above = parent_->path();
  for (const auto& sibling : parent_->value_->items()) {
    if (&sibling.value() != value_) {
      continue;
    }
    if (parent_->value_->is_array()) {
      return above + "[" + sibling.key() + "]";
    }
    return above.empty() ? sibling.key() : above + "." + sibling.key();
  }
  return "";
}

void JsonNode::require_object() const {
  if (!value_->is_object()) {
    fail("must be an object");
  }
}

JsonDocument::JsonDocument(std::string_view text, int max_depth) {
  // The library recurses when it copies or prints, so depth is checked before it sees the text.
  if (json_depth(text) > max_depth) {
    throw BadInput("The JSON nests deeper than " + std::to_string(max_depth) + " levels.");
  }
  try {
    value_ = std::make_unique<nlohmann::json>(nlohmann::json::parse(text));
  } catch (const nlohmann::json::parse_error& error) {
    throw BadInput("This is not valid JSON (at byte " + std::to_string(error.byte) + ").");
  } catch (const nlohmann::json::out_of_range&) {
    throw BadInput("The JSON holds a number that is too large.");
  }
}

JsonDocument::~JsonDocument() = default;

}  // namespace lw
