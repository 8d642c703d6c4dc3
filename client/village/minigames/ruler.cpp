#include "client/village/minigames/ruler.hpp"

#include "core/lists.hpp"

namespace lw::village {

using namespace draw;

bool Ruler::is_full() const {
  return length(marks_) == setup_.most_marks;
}

float Ruler::x_of(int units) const {
  return mix(-half_width, half_width, real(units) / real(setup_.length));
}

bool Ruler::touch(const ui::Pointer& pointer, bool is_magnetic) {
  aim_ = nearest(pointer.x, is_magnetic);
  if (pointer.phase == ui::Phase::up) {
    toggle(*aim_);
  }
  if (pointer.is_ending()) {
    aim_.reset();
  }
  return pointer.phase == ui::Phase::up;
}

bool Ruler::press_key(const ui::Key& key) {
  if (key.across() != 0) {
    int mark = aim_.value_or(0) + key.across();
    while (contains(setup_.forbidden, mark)) {
      mark += key.across();
    }
    aim_ = nearest(x_of(mark), false);
  }
  const bool toggles = aim_ && (key.is_press_of(" ") || key.down() != 0);
  if (toggles) {
    toggle(*aim_);
  }
  return toggles;
}

int Ruler::nearest(float x, bool is_magnetic) const {
  const float pull = is_magnetic ? 0.6F * (x_of(1) - x_of(0)) : 0;
  const auto remoteness = [&](int mark) {
    const bool attracts = contains(setup_.right, mark) && !contains(marks_, mark);
    return std::abs(x_of(mark) - x) - (attracts ? pull : 0);
  };
  std::optional<int> best;
  for (int mark = 1; mark < setup_.length; ++mark) {
    if (!contains(setup_.forbidden, mark) && (!best || remoteness(mark) < remoteness(*best))) {
      best = mark;
    }
  }
  return best.value_or(1);
}

/// Once all the marks are placed, a new one moves the nearest, and a wrong one before a right one.
void Ruler::toggle(int mark) {
  if (std::erase(marks_, mark) > 0) {
    return;
  }
  if (is_full()) {
    const auto rank = [&](int placed) {
      return std::pair(contains(setup_.right, placed), std::abs(placed - mark));
    };
    marks_.erase(std::min_element(marks_.begin(), marks_.end(),
                                  [&](int left, int right) { return rank(left) < rank(right); }));
  }
  marks_.insert(std::upper_bound(marks_.begin(), marks_.end(), mark), mark);
}

}  // namespace lw::village
