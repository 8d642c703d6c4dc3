#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Reading JSON with limits and with errors that name their place. The JSON library stays behind
// this header because its full header costs seconds in every file that includes it.
namespace lw {

/// Input that cannot be used. `what()` is a sentence fit to show to whoever sent it.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws BadInput unless the condition holds.
void require(bool condition, std::string_view complaint);

/// A JSON value that is carried along without being understood.
struct RawJson {
  std::string text = "null";

  bool operator==(const RawJson&) const = default;
};

/// Deep enough for a save at its own limit inside any message.
inline constexpr int max_json_depth = 48;

/// The largest integer that survives a trip through JavaScript.
inline constexpr std::int64_t max_json_integer = (std::int64_t{1} << 53) - 1;

/// How deeply arrays and objects nest in a JSON text.
int json_depth(std::string_view text);

/// A string as a JSON literal. Broken UTF-8 becomes replacement characters.
std::string json_quote(std::string_view text);

/// One value inside a JsonDocument. It must not outlive the node that it came from.
class JsonNode {
 public:
  explicit JsonNode(const nlohmann::json& root) : value_(&root) {}

  bool is_null() const;
  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double real() const;
  const std::string& text() const;
  RawJson raw() const;

  std::size_t array_size() const;
  JsonNode element(std::size_t index) const;

  std::vector<std::string_view> keys() const;
  std::optional<JsonNode> member(std::string_view key) const;
  JsonNode required_member(std::string_view key) const;

  /// Throws BadInput such as "trees[3].kind must be text."
  [[noreturn]] void fail(std::string_view complaint) const;

 private:
  JsonNode(const nlohmann::json& value, const JsonNode& parent)
      : value_(&value), parent_(&parent) {}

  std::string path() const;
  void require_object() const;

  const nlohmann::json* value_;
  const JsonNode* parent_ = nullptr;
};

class JsonDocument {
 public:
  /// Throws BadInput if the text is not JSON or nests too deeply.
  explicit JsonDocument(std::string_view text, int max_depth = max_json_depth);
  ~JsonDocument();

  JsonNode root() const { return JsonNode(*value_); }

  /// For migrations, which edit a save before it is read.
  nlohmann::json& edit() { return *value_; }

 private:
  std::unique_ptr<nlohmann::json> value_;
};

}  // namespace lw
