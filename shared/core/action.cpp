#include "core/action.hpp"

#include "core/writer.hpp"

namespace lw {
namespace {

constexpr std::size_t max_action_bytes = 4096;
constexpr int max_action_depth = 8;

/// The object without its type and with its keys in order, so that equal actions have equal text.
std::string arguments_of(const JsonNode& node) {
  JsonWriter out;
  out.begin_object();
  for (const std::string_view key : node.keys()) {
    if (key != "type") {
      out.key(key);
      out.literal(node.required_member(key).raw().text);
    }
  }
  out.end_object();
  return out.take();
}

}  // namespace

Action::Action(std::string_view type, std::string_view arguments)
    : type_(type), arguments_(arguments_of(JsonDocument(arguments).root())) {}

Action Action::read_from(const JsonNode& node) {
  Action action;
  action.type_ = node.required_member("type").text();
  action.arguments_ = arguments_of(node);
  if (action.type_.size() + action.arguments_.size() > max_action_bytes) {
    node.fail("is larger than " + std::to_string(max_action_bytes) + " bytes");
  }
  if (json_depth(action.arguments_) > max_action_depth) {
    node.fail("nests deeper than " + std::to_string(max_action_depth) + " levels");
  }
  return action;
}

void Action::write_to(Writer& out) const {
  const std::string_view after_opening_brace = std::string_view(arguments_).substr(1);
  const std::string_view comma = arguments_ == "{}" ? "" : ",";
  std::string json = "{\"type\":" + json_quote(type_);
  json.append(comma).append(after_opening_brace);
  out.literal(json);
}

}  // namespace lw
