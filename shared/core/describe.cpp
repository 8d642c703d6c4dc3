#include "core/describe.hpp"

namespace lw::describe_detail {

std::string name_at(EnumNames names, std::size_t index) {
  return index < names.size() ? names[index] : "";
}

std::optional<std::size_t> index_of(EnumNames names, std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (name == names[index]) {
      return index;
    }
  }
  return std::nullopt;
}

}  // namespace lw::describe_detail
