#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/data_file.hpp"

namespace lw::ui {

using StringTable = std::map<std::string, std::string>;

/// data/strings/, as the build compiled it in: one file for each language.
std::span<const DataFile> string_files();

/// By language code, such as "de".
const std::map<std::string, StringTable>& string_tables();

/// Brings in a place's own sentences, which the first visit does without.
void add_strings(std::span<const DataFile> files);

/// The first of the browser's languages that the game speaks, else English.
std::string choose_language(const std::vector<std::string>& preferred);

/// The game's sentences in one language.
class Words {
 public:
  using Values = std::map<std::string, std::string>;

  explicit Words(const std::string& language);

  const std::string& language() const { return language_; }

  /// Fills each {placeholder} from the values.
  std::string operator()(const std::string& key, const Values& values = {}) const;
  /// The commonest call, which this spares from building a string and a map in every view.
  std::string operator()(const char* key) const;
  /// Picks `key.one` or `key.other`, and fills {n}.
  std::string count(const std::string& key, int n) const;

  /// Keys that were asked for and do not exist. Tests require that there are none.
  const std::set<std::string>& missing() const { return missing_; }

 private:
  std::string language_;
  const StringTable* table_;
  mutable std::set<std::string> missing_;
};

}  // namespace lw::ui
