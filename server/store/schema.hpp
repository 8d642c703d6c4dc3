#pragma once

#include "store/database.hpp"

namespace lw::store {

/// The `user_version` that this build writes.
int newest_version();

/// 0 for an empty file. Throws if the file is from a newer release.
int version_of(Database& database);

/// Brings the tables up to date, one transaction for each step.
void migrate(Database& database);

}  // namespace lw::store
