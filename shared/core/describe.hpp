#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// What a header needs to declare field lists and named enums. Reading and writing them is in
// fields.hpp.
namespace lw {

template <class Enum>
concept NamedEnum = std::is_enum_v<Enum>;

/// The names of an enum's values. Each value is the index of its name.
using EnumNames = std::span<const char* const>;

namespace describe_detail {

template <template <class...> class List, class... Enumerators>
constexpr auto names_in(List<Enumerators...> /*enumerators*/) {
  static_assert(
      [] {
        std::size_t next = 0;
        return ((static_cast<std::size_t>(Enumerators::value) == next++) && ...);
      }(),
      "A named enum counts up from zero.");
  return std::array{Enumerators::name...};
}

/// Empty if there is no such name.
std::string name_at(EnumNames names, std::size_t index);
std::optional<std::size_t> index_of(EnumNames names, std::string_view name);

}  // namespace describe_detail

template <NamedEnum Enum>
inline constexpr auto enum_names =
    describe_detail::names_in(boost::describe::describe_enumerators<Enum>{});

/// Every value of an enum, in the order of its declaration.
template <NamedEnum Enum>
std::vector<Enum> all_values() {
  std::vector<Enum> values(enum_names<Enum>.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}

template <NamedEnum Enum>
std::string name_of(Enum value) {
  return describe_detail::name_at(enum_names<Enum>, static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
std::optional<Enum> value_named(std::string_view name) {
  const std::optional<std::size_t> index = describe_detail::index_of(enum_names<Enum>, name);
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

}  // namespace lw
