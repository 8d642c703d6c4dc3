#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/basics.hpp"
#include "core/json.hpp"
#include "core/lists.hpp"

namespace lw {

/// Checks the references of one data file, and names that file in each complaint.
class Checker {
 public:
  explicit Checker(std::string_view path) : path_(path) {}

  void that(bool condition, const std::string& complaint) const {
    require(condition, path_ + ": " + complaint + ".");
  }

  void unique(const std::string& list, const std::string& id) {
    that(seen_.insert(list + "/" + id).second, list + " holds " + json_quote(id) + " twice");
  }

  void known(const std::string& entry, const std::string& id,
             const std::vector<std::string>& ids) const {
    that(contains(ids, id), entry + " names " + json_quote(id) + ", which does not exist");
  }

  void known(const std::string& entry, const Goods& goods,
             const std::vector<std::string>& ids) const {
    for (const auto& [good, count] : goods) {
      known(entry, good, ids);
    }
  }

  template <class Entry>
  void listed(const std::string& entry, const std::string& id,
              const std::vector<Entry>& entries) const {
    that(find_by(entries, &Entry::id, id) != nullptr,
         entry + " names " + json_quote(id) + ", which does not exist");
  }

  template <class Enum, class Value>
  void complete(const std::string& table, const std::map<Enum, Value>& entries) const {
    for (const Enum key : all_values<Enum>()) {
      that(entries.contains(key), table + " lacks " + json_quote(name_of(key)));
    }
  }

 private:
  std::string path_;
  std::set<std::string> seen_;
};

}  // namespace lw
