#pragma once

#include <filesystem>
#include <optional>

#include "store/database.hpp"

namespace lw::store {

/// The folder with the database and its backups. Each failure throws std::runtime_error with one
/// sentence for the operator.
class DataFolder {
 public:
  using Path = std::filesystem::path;

  explicit DataFolder(Path folder) : folder_(std::move(folder)) {}
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder();

  /// Makes the folder if need be, and keeps other servers and restores out while this lives.
  void claim();

  /// Without a claim, the database must exist. An older one is backed up and then migrated.
  Database open();

  /// Works beside a running server. Returns the file, which must not exist yet.
  Path back_up(const std::optional<Path>& file);

  /// Returns where the database that was there has gone, if there was one.
  std::optional<Path> restore(const Path& backup);

  Path database_file() const { return folder_ / "littleworld.db"; }

 private:
  Path backups_folder() const { return folder_ / "backups"; }
  void require_database() const;
  void require_writable() const;
  Path new_backup_path(const std::string& occasion) const;

  Path folder_;
  std::optional<int> lock_;
};

}  // namespace lw::store
