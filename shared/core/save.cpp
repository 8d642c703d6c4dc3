#include "core/save.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/lists.hpp"

namespace lw {
namespace {

constexpr int first_schema = 1;
constexpr int max_save_depth = 32;

void add_to_each(nlohmann::json& list, const char* key, const nlohmann::json& value) {
  for (nlohmann::json& element : list) {
    element[key] = value;
  }
}

/// Villages gained regions, wishes, decorations, a kitchen and a picture book.
void let_villages_grow(nlohmann::json& save) {
  using nlohmann::json;
  for (const char* list : {"regions", "stations", "dishes", "served", "book"}) {
    save[list] = json::array();
  }
  save["supper_day"] = 0;
  save["animal_names"] = json::object();
  add_to_each(save.at("buildings"), "warm_ticks", 0);
  add_to_each(save.at("projects"), "pulls", json::object());
  add_to_each(save.at("ornaments"), "is_placed", false);
  add_to_each(save.at("villagers"), "has_wish", false);
  add_to_each(save.at("villagers"), "wishes_granted", 0);
  add_to_each(save.at("villagers"), "treat_day", 0);
}

/// One step for each change to what a save holds or means. A released step is never edited.
constexpr std::array<Migration, 1> migrations{let_villages_grow};

}  // namespace

const int save_schema = first_schema + static_cast<int>(migrations.size());

OpenedSave::OpenedSave(std::string_view text) : OpenedSave(text, migrations) {}

OpenedSave::OpenedSave(std::string_view text, std::span<const Migration> steps)
    : document_(text, max_save_depth) {
  const int newest = first_schema + length(steps);
  const std::int64_t schema =
      root().required_member("schema").integer(first_schema, max_json_integer);
  if (schema > newest) {
    throw SaveTooNew("This save is from a newer version of Little World (schema " +
                     std::to_string(schema) + "; this one reads up to " + std::to_string(newest) +
                     ").");
  }
  for (auto from = static_cast<int>(schema); from < newest; ++from) {
    try {
      nth(steps, from - first_schema)(document_.edit());
    } catch (const nlohmann::json::exception&) {
      throw BadInput("This save does not hold what schema " + std::to_string(from) + " should.");
    }
    document_.edit()["schema"] = from + 1;
  }
}

std::string OpenedSave::scenario() const {
  return root().required_member("scenario").text();
}

}  // namespace lw
