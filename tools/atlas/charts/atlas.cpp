#include "charts/atlas.hpp"

#include <fstream>
#include <sstream>

namespace lw::charts {
namespace {

/// The files of one place, which must outlive what is read from them.
class Folder {
 public:
  Folder(const std::filesystem::path& data_dir, const std::string& place) {
    for (const auto& entry : std::filesystem::directory_iterator(data_dir / place)) {
      if (entry.path().extension() == ".json") {
        std::ostringstream text;
        text << std::ifstream(entry.path()).rdbuf();
        texts_[place + "/" + entry.path().filename().string()] = text.str();
      }
    }
  }

  std::vector<DataFile> files() const {
    std::vector<DataFile> files;
    files.reserve(texts_.size());
    for (const auto& [path, text] : texts_) {
      files.push_back({path, text});
    }
    return files;
  }

 private:
  std::map<std::string, std::string> texts_;
};

}  // namespace

Atlas read_atlas(const std::filesystem::path& data_dir) {
  Atlas atlas{chart_villages(Folder(data_dir, "village").files())};
  atlas.charts.push_back(chart_coast(Folder(data_dir, "coast").files()));
  atlas.charts.push_back(chart_wilds(Folder(data_dir, "wilds").files()));
  atlas.charts.push_back(chart_island(Folder(data_dir, "island").files()));
  return atlas;
}

}  // namespace lw::charts
