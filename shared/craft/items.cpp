#include "craft/items.hpp"

#include "core/lists.hpp"

namespace lw::craft {

const Item* Catalogue::find(const std::string& id) const {
  return find_by(items, &Item::id, id);
}

std::vector<std::string> Catalogue::ids() const {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) {
    ids.push_back(item.id);
  }
  return ids;
}

}  // namespace lw::craft
