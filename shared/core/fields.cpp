#include "core/fields.hpp"

namespace lw::fields_detail {

std::size_t read_name_index(const JsonNode& node, std::string_view name, EnumNames names) {
  if (const std::optional<std::size_t> index = describe_detail::index_of(names, name)) {
    return *index;
  }
  std::string choices;
  for (const char* choice : names) {
    choices.append(choices.empty() ? "" : ", ").append(choice);
  }
  node.fail("must be one of: " + choices);
}

FieldReader::FieldReader(const JsonNode& object, Leniency leniency)
    : object_(object), leniency_(leniency), unread_(object.keys()) {}

void FieldReader::skip(std::string_view name) {
  std::erase(unread_, name);
}

void FieldReader::finish() const {
  if (!unread_.empty() && !leniency_.unknown_fields) {
    object_.fail("has an unknown field " + json_quote(unread_.front()));
  }
}

std::optional<JsonNode> FieldReader::take(const char* name, bool is_optional) {
  const bool is_given = std::erase(unread_, std::string_view(name)) > 0;
  if (!is_given && (is_optional || leniency_.missing_fields)) {
    return std::nullopt;
  }
  return object_.required_member(name);
}

}  // namespace lw::fields_detail
