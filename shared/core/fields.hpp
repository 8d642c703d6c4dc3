#pragma once

#include <algorithm>
#include <boost/describe/members.hpp>
#include <limits>
#include <map>
#include <variant>

#include "core/describe.hpp"
#include "core/json.hpp"
#include "core/writer.hpp"

// One field list per struct (BOOST_DESCRIBE_STRUCT) gives JSON in, JSON out and the hash.
// Enums travel by name. A variant travels as its alternative, whose `tag` is the "type" field.
// A class that guards an invariant provides `read_from` and `write_to` instead of a field list.
//
// Every player downloads what these templates expand to. So a field costs one call, to a function
// that all fields of its type share, and whatever needs no type is in fields.cpp.
namespace lw {

/// What reading forgives. An optional field may always be missing.
struct Leniency {
  bool missing_fields = false;
  bool unknown_fields = false;
};

/// For saves and actions, where a field that is dropped or made up would lose something.
inline constexpr Leniency strictly{};
/// For content, where most fields have a default and an unknown one is a typing mistake.
inline constexpr Leniency with_defaults{.missing_fields = true};
/// For requests, and for reading a few fields of something larger.
inline constexpr Leniency ignoring_extras{.unknown_fields = true};

template <class T>
void write_value(Writer& out, const T& value);

template <class T>
void read_value(const JsonNode& node, T& value, Leniency leniency);

namespace fields_detail {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept Tagged = requires {
  T::tag;
};

template <class T>
concept SelfDescribing = requires(const JsonNode& node) {
  T::read_from(node);
};

template <class T>
using FieldsOf = boost::describe::describe_members<T, boost::describe::mod_public |
                                                          boost::describe::mod_inherited>;

/// Fails unless the name is among the names.
std::size_t read_name_index(const JsonNode& node, std::string_view name, EnumNames names);

template <NamedEnum Enum>
Enum read_name(const JsonNode& node, std::string_view name) {
  return static_cast<Enum>(read_name_index(node, name, enum_names<Enum>));
}

/// Reads the fields of one object, and keeps track of those that nobody has asked for.
class FieldReader {
 public:
  FieldReader(const JsonNode& object, Leniency leniency);

  template <class T>
  void read(const char* name, T& member) {
    if (const std::optional<JsonNode> field = take(name, is_a<T, std::optional>)) {
      read_value(*field, member, leniency_);
    }
  }

  void skip(std::string_view name);
  /// Fails on a field that was neither read nor skipped, unless that is forgiven.
  void finish() const;

 private:
  /// Empty if the field is missing and may be.
  std::optional<JsonNode> take(const char* name, bool is_optional);

  const JsonNode& object_;
  Leniency leniency_;
  std::vector<std::string_view> unread_;
};

template <class T>
void write_field(Writer& out, const char* name, const T& member) {
  out.key(name);
  write_value(out, member);
}

template <class T, template <class...> class List, class... Fields>
void write_struct(Writer& out, [[maybe_unused]] const T& value, List<Fields...> /*fields*/) {
  out.begin_object();
  if constexpr (Tagged<T>) {
    out.key("type");
    out.text(T::tag);
  }
  (write_field(out, Fields::name, value.*Fields::pointer), ...);
  out.end_object();
}

template <class T, template <class...> class List, class... Fields>
void read_struct(const JsonNode& node, [[maybe_unused]] T& value, Leniency leniency,
                 List<Fields...> /*fields*/) {
  FieldReader reader(node, leniency);
  if constexpr (Tagged<T>) {
    reader.skip("type");
  }
  (reader.read(Fields::name, value.*Fields::pointer), ...);
  reader.finish();
}

template <class Key, class Value>
void write_map(Writer& out, const std::map<Key, Value>& map) {
  out.begin_object();
  for (const auto& [key, value] : map) {
    if constexpr (NamedEnum<Key>) {
      out.key(name_of(key));
    } else {
      out.key(key);
    }
    write_value(out, value);
  }
  out.end_object();
}

template <class Key, class Value>
void read_map(const JsonNode& node, std::map<Key, Value>& map, Leniency leniency) {
  map.clear();
  for (const std::string_view key : node.keys()) {
    const JsonNode member = node.required_member(key);
    if constexpr (NamedEnum<Key>) {
      read_value(member, map[read_name<Key>(member, key)], leniency);
    } else {
      read_value(member, map[Key(key)], leniency);
    }
  }
}

template <class... Alternatives>
void read_variant(const JsonNode& node, std::variant<Alternatives...>& value, Leniency leniency) {
  const JsonNode type = node.required_member("type");
  const auto read_if_named = [&]<class Alternative>(std::type_identity<Alternative>) {
    if (type.text() != Alternative::tag) {
      return false;
    }
    read_value(node, value.template emplace<Alternative>(), leniency);
    return true;
  };
  if (!(read_if_named(std::type_identity<Alternatives>{}) || ...)) {
    type.fail("is not known");
  }
}

template <class Integer>
Integer read_integer(const JsonNode& node) {
  using Limits = std::numeric_limits<Integer>;
  const auto least = std::max<std::int64_t>(Limits::min(), -max_json_integer);
  const auto most = std::min<std::int64_t>(Limits::max(), max_json_integer);
  return static_cast<Integer>(node.integer(least, most));
}

}  // namespace fields_detail

template <class T>
void write_value(Writer& out, const T& value) {
  using namespace fields_detail;
  if constexpr (std::is_same_v<T, bool>) {
    out.literal(value ? "true" : "false");
  } else if constexpr (std::is_integral_v<T>) {
    out.integer(value);
  } else if constexpr (NamedEnum<T>) {
    out.text(name_of(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    out.text(value);
  } else if constexpr (std::is_same_v<T, RawJson>) {
    out.literal(value.text);
  } else if constexpr (is_a<T, std::optional>) {
    value ? write_value(out, *value) : out.literal("null");
  } else if constexpr (is_a<T, std::vector>) {
    out.begin_array();
    for (const auto& element : value) {
      write_value(out, element);
    }
    out.end_array();
  } else if constexpr (is_a<T, std::map>) {
    write_map(out, value);
  } else if constexpr (is_a<T, std::variant>) {
    std::visit([&](const auto& alternative) { write_value(out, alternative); }, value);
  } else if constexpr (SelfDescribing<T>) {
    value.write_to(out);
  } else {
    write_struct(out, value, FieldsOf<T>{});
  }
}

template <class T>
void read_value(const JsonNode& node, T& value, Leniency leniency) {
  using namespace fields_detail;
  if constexpr (std::is_same_v<T, bool>) {
    value = node.boolean();
  } else if constexpr (std::is_integral_v<T>) {
    value = read_integer<T>(node);
  } else if constexpr (std::is_floating_point_v<T>) {
    // For the client's pointer events and pictures. Nothing writes one, so no world holds one.
    value = static_cast<T>(node.real());
  } else if constexpr (NamedEnum<T>) {
    value = read_name<T>(node, node.text());
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = node.text();
  } else if constexpr (std::is_same_v<T, RawJson>) {
    value = node.raw();
  } else if constexpr (is_a<T, std::optional>) {
    node.is_null() ? value.reset() : read_value(node, value.emplace(), leniency);
  } else if constexpr (is_a<T, std::vector>) {
    value.clear();
    for (std::size_t index = 0; index < node.array_size(); ++index) {
      read_value(node.element(index), value.emplace_back(), leniency);
    }
  } else if constexpr (is_a<T, std::map>) {
    read_map(node, value, leniency);
  } else if constexpr (is_a<T, std::variant>) {
    read_variant(node, value, leniency);
  } else if constexpr (SelfDescribing<T>) {
    value = T::read_from(node);
  } else {
    read_struct(node, value, leniency, FieldsOf<T>{});
  }
}

template <class T>
std::string encode(const T& value) {
  JsonWriter out;
  write_value(out, value);
  return out.take();
}

/// Throws BadInput that names the first field which is wrong.
template <class T>
T decode(const JsonNode& node, Leniency leniency = strictly) {
  T value{};
  read_value(node, value, leniency);
  return value;
}

template <class T>
T decode(std::string_view json, Leniency leniency = strictly) {
  return decode<T>(JsonDocument(json).root(), leniency);
}

#ifdef __cpp_exceptions
/// For callers that have nobody to tell what was wrong.
template <class T>
std::optional<T> try_decode(std::string_view json, Leniency leniency = strictly) {
  try {
    return decode<T>(json, leniency);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}
#endif

template <class T>
std::string hash_of(const T& value) {
  Hasher hasher;
  write_value(hasher, value);
  return hasher.hex();
}

}  // namespace lw
