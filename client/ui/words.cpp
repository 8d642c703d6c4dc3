#include "client/ui/words.hpp"

namespace lw::ui {

namespace {

using Tables = std::map<std::string, StringTable>;

void read_into(Tables& tables, std::span<const DataFile> files) {
  for (const DataFile& file : files) {
    const std::string_view name = file.path.substr(file.path.rfind('/') + 1);
    StringTable& table = tables[std::string(name.substr(0, name.find('.')))];
    for (const auto& [key, text] : read_data_file<StringTable>(file)) {
      table[key] = text;
    }
  }
}

Tables& all_strings() {
  static Tables tables;
  if (tables.empty()) {
    read_into(tables, string_files());
  }
  return tables;
}

}  // namespace

const std::map<std::string, StringTable>& string_tables() {
  return all_strings();
}

void add_strings(std::span<const DataFile> files) {
  read_into(all_strings(), files);
}

std::string choose_language(const std::vector<std::string>& preferred) {
  for (const std::string& tag : preferred) {
    std::string language = tag.substr(0, tag.find('-'));
    if (string_tables().contains(language)) {
      return language;
    }
  }
  return "en";
}

Words::Words(const std::string& language)
    : language_(choose_language({language})), table_(&string_tables().at(language_)) {}

std::string Words::operator()(const std::string& key, const Values& values) const {
  const auto entry = table_->find(key);
  if (entry == table_->end()) {
    missing_.insert(key);
    return "";
  }
  // One pass, so that braces in a value are never taken for a placeholder.
  std::string sentence;
  std::string_view rest = entry->second;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    const std::string name(rest.substr(open + 1, close - open - 1));
    if (!values.contains(name)) {
      missing_.insert(key);
      return "";
    }
    sentence.append(rest.substr(0, open)).append(values.at(name));
    rest.remove_prefix(close + 1);
  }
  return sentence.append(rest);
}

std::string Words::operator()(const char* key) const {
  return (*this)(std::string(key));
}

std::string Words::count(const std::string& key, int n) const {
  return (*this)(key + (n == 1 ? ".one" : ".other"), {{"n", std::to_string(n)}});
}

}  // namespace lw::ui
