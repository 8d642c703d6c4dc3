#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace lw {

/// Edits a save of one schema into a save of the next.
using Migration = void (*)(nlohmann::json& save);

/// The schema that this build writes. To raise it, add a step to the migrations in save.cpp.
extern const int save_schema;

/// A save from a later release. It is not damaged, so it must be kept.
class SaveTooNew : public BadInput {
 public:
  using BadInput::BadInput;
};

/// A save that has been parsed and brought up to the current schema, ready for its place to read.
class OpenedSave {
 public:
  /// Throws SaveTooNew or BadInput.
  explicit OpenedSave(std::string_view text);
  /// `steps[0]` leads from schema 1 to 2, and so on.
  OpenedSave(std::string_view text, std::span<const Migration> steps);

  JsonNode root() const { return document_.root(); }
  std::string scenario() const;

 private:
  JsonDocument document_;
};

}  // namespace lw
