#pragma once

#include <optional>
#include <vector>

#include "client/ui/input.hpp"

namespace lw::village {

/// Marks at whole units across the stage, such as cuts on a log or piers under a bridge.
class Ruler {
 public:
  static constexpr float half_width = 168;

  struct Setup {
    int length = 0;
    int most_marks = 0;
    std::vector<int> forbidden;
    /// Marks that should stay when one has to make room for a new one.
    std::vector<int> right;
  };
  explicit Ruler(Setup setup) : setup_(std::move(setup)) {}

  const std::vector<int>& marks() const { return marks_; }
  const std::vector<int>& right_marks() const { return setup_.right; }
  /// Where the finger or the keyboard's cursor is.
  std::optional<int> aim() const { return aim_; }
  bool is_full() const;
  float x_of(int units) const;

  /// A mark is set, or taken away, where the finger lifts. With `is_magnetic` the right marks draw
  /// it towards them. Both say whether the marks have changed.
  bool touch(const ui::Pointer& pointer, bool is_magnetic);
  bool press_key(const ui::Key& key);
  void forget_aim() { aim_.reset(); }

 private:
  int nearest(float x, bool is_magnetic) const;
  void toggle(int mark);

  Setup setup_;
  std::vector<int> marks_;
  std::optional<int> aim_;
};

}  // namespace lw::village
