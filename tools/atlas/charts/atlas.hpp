// Every scenario's chart, from the rules as the engine reads and checks them.
#pragma once

#include <filesystem>
#include <span>

#include "charts/chart.hpp"
#include "core/data_file.hpp"

namespace lw::charts {

struct Atlas {
  std::vector<Chart> charts;
};
BOOST_DESCRIBE_STRUCT(Atlas, (), (charts))

/// Throws BadInput for data that the engine would refuse.
Atlas read_atlas(const std::filesystem::path& data_dir);

// Each is in a file of its own, and takes the files of its place.
std::vector<Chart> chart_villages(std::span<const DataFile> files);
Chart chart_coast(std::span<const DataFile> files);
Chart chart_wilds(std::span<const DataFile> files);
Chart chart_island(std::span<const DataFile> files);

/// What the guide asks for while its advice is followed in a village.
void add_missions(Chart& chart);
/// The Wilds have too many items for a box each.
std::string box_of_wilds_item(const std::string& item);

/// Arrows that lead nowhere, boxes that cannot be had, and goods that have no use, in words.
std::vector<std::string> faults_of(const Chart& chart);

}  // namespace lw::charts
