#include "store/data_folder.hpp"

#include <fcntl.h>
#include <spdlog/fmt/chrono.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <tuple>

#include "store/schema.hpp"

namespace lw::store {
namespace {

namespace fs = std::filesystem;

/// SQLite keeps recent commits beside the database, under the same name with these endings.
constexpr std::array database_endings{"", "-wal", "-shm"};

fs::path with_ending(fs::path file, const char* ending) {
  return file += ending;
}

[[noreturn]] void fail(const std::string& attempt, const std::string& cause) {
  throw std::runtime_error("Cannot " + attempt + ": " + cause + ".");
}

/// Runs the work, and turns what the libraries throw into one sentence about the attempt.
template <class Work>
auto explaining(const std::string& attempt, Work work) {
  try {
    return work();
  } catch (const fs::filesystem_error& error) {
    fail(attempt, error.code().message());
  } catch (const std::exception& error) {
    fail(attempt, error.what());
  }
}

/// For a folder, this makes its renames last.
void flush_to_disk(const fs::path& path) {
  const int file = ::open(path.c_str(), O_RDONLY);
  const bool is_flushed = file >= 0 && ::fsync(file) == 0;
  const std::error_code error(errno, std::generic_category());
  ::close(file);
  if (!is_flushed) {
    throw fs::filesystem_error("fsync", path, error);
  }
}

/// Through SQLite, because a copy of the file would lack the commits in the write-ahead log. The
/// copy gets its name only once it is whole.
void copy_database(Database& source, const fs::path& target) {
  const fs::path partial = with_ending(fs::absolute(target), ".partial");
  fs::remove(partial);
  try {
    execute(source, "VACUUM INTO ?", partial.string());
    flush_to_disk(partial);
  } catch (const std::exception&) {
    fs::remove(partial);
    throw;
  }
  fs::rename(partial, target);
  flush_to_disk(partial.parent_path());
}

/// Makes the file whole without its write-ahead log. A damaged database may refuse.
void try_to_make_one_file(const fs::path& file) {
  try {
    Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = DELETE");
  } catch (const SQLite::Exception& error) {
    spdlog::warn("The database is damaged ({}). Keep any -wal file with it.", error.what());
  }
}

/// SQLite would say only that it is unable to open something.
void require_access(const fs::path& path, int mode) {
  if (::access(path.c_str(), mode) != 0) {
    throw fs::filesystem_error("access", path, std::error_code(errno, std::generic_category()));
  }
}

/// What root makes in the server's folder must stay usable for the server.
void give_to_owner_of(const fs::path& folder, const fs::path& path) {
  struct stat status {};
  if (::geteuid() == 0 && ::stat(folder.c_str(), &status) == 0) {
    std::ignore = ::chown(path.c_str(), status.st_uid, status.st_gid);
  }
}

void check_backup(Database& backup) {
  const bool has_our_tables =
      query_number(backup, "SELECT count(*) FROM sqlite_schema WHERE name = 'freed_devices'") > 0;
  if (!has_our_tables || version_of(backup) == 0) {
    throw std::runtime_error("it is not a backup of Little World");
  }
  if (backup.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
    throw std::runtime_error("it is damaged");
  }
}

}  // namespace

DataFolder::~DataFolder() {
  if (lock_) {
    ::close(*lock_);
  }
}

void DataFolder::claim() {
  if (lock_) {
    return;
  }
  explaining("make " + folder_.string(), [&] { return fs::create_directories(folder_); });
  require_writable();
  // A lock on the folder leaves no file behind, and ends with the process however that ends.
  lock_ = ::open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
  if (::flock(*lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    fail("use " + folder_.string(), "a server is running there, so stop that first");
  }
}

Database DataFolder::open() {
  if (!lock_) {
    require_database();
    require_writable();
  }
  const std::string file = database_file().string();
  const int version = explaining("use " + file, [&] {
    Database found(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    return version_of(found);
  });
  if (version > 0 && version < newest_version()) {
    claim();
    const Path backup = back_up(new_backup_path("before-upgrade"));
    spdlog::info("Upgrading the database. The old one is kept as {}.", backup.string());
  }
  return explaining("use " + file, [&] { return open_database(file); });
}

DataFolder::Path DataFolder::back_up(const std::optional<Path>& file) {
  require_database();
  Path target = file ? *file : new_backup_path("littleworld");
  explaining("back up to " + target.string(), [&] {
    if (fs::exists(target)) {
      throw std::runtime_error("it exists already");
    }
    if (!fs::is_directory(fs::absolute(target).parent_path())) {
      throw std::runtime_error("there is no such folder");
    }
    require_access(fs::absolute(target).parent_path(), W_OK);
    Database database(database_file().string(), SQLite::OPEN_READWRITE);
    copy_database(database, target);
  });
  return target;
}

std::optional<DataFolder::Path> DataFolder::restore(const Path& backup) {
  claim();
  const Path incoming = with_ending(database_file(), ".incoming");
  explaining("restore " + backup.string(), [&] {
    require_access(backup, R_OK);
    Database source(fs::canonical(backup).string(), SQLite::OPEN_READONLY);
    check_backup(source);
    copy_database(source, incoming);
    give_to_owner_of(folder_, incoming);
  });
  // Moved and not copied, so that even a damaged database is kept.
  const Path aside = new_backup_path("before-restore");
  return explaining("replace " + database_file().string(), [&] {
    const bool had_database = fs::exists(database_file());
    if (had_database) {
      try_to_make_one_file(database_file());
    }
    for (const char* ending : database_endings) {
      if (const Path part = with_ending(database_file(), ending); fs::exists(part)) {
        fs::rename(part, with_ending(aside, ending));
      }
    }
    fs::rename(incoming, database_file());
    flush_to_disk(aside.parent_path());
    flush_to_disk(folder_);
    return had_database ? std::optional(aside) : std::nullopt;
  });
}

void DataFolder::require_database() const {
  if (::access(database_file().c_str(), F_OK) != 0 && errno != EACCES) {
    fail("find " + database_file().string(), "name its folder with --data-dir or DATA_DIR");
  }
}

void DataFolder::require_writable() const {
  std::vector<Path> needed{folder_, backups_folder()};
  for (const char* ending : database_endings) {
    needed.push_back(with_ending(database_file(), ending));
  }
  for (const Path& path : needed) {
    if (::access(path.c_str(), R_OK | W_OK) == 0 || errno == ENOENT) {
      continue;
    }
    const std::error_code error(errno, std::generic_category());
    const std::string remedy = fmt::format("run `chown -R {}:{} {}` as root", ::geteuid(),
                                           ::getegid(), fs::absolute(folder_).string());
    fail("write to " + path.string(),
         error == std::errc::permission_denied
             ? remedy + ", naming the host's folder if this one is mounted"
             : error.message());
  }
}

DataFolder::Path DataFolder::new_backup_path(const std::string& occasion) const {
  const Path backups = backups_folder();
  if (explaining("make " + backups.string(), [&] { return fs::create_directory(backups); })) {
    give_to_owner_of(folder_, backups);
  }
  const std::string name =
      fmt::format("{}-{:%Y-%m-%d-%H%M%S}", occasion, fmt::gmtime(std::time(nullptr)));
  Path path = backups / (name + ".db");
  for (int copy = 2; fs::exists(path); ++copy) {
    path = backups / fmt::format("{}-{}.db", name, copy);
  }
  return path;
}

}  // namespace lw::store
