#include "core/data_file.hpp"

namespace lw {

void open_data_file(const DataFile& file, const std::function<void(const JsonNode&)>& read) {
  try {
    read(JsonDocument(file.text).root());
  } catch (const BadInput& error) {
    throw BadInput(std::string(file.path) + ": " + error.what());
  }
}

}  // namespace lw
