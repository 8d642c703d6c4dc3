#pragma once

#include <algorithm>

namespace lw::board {

/// How many of a log's last events are still shown as news.
class News {
 public:
  int lines() const { return lines_; }

  void add_line(int most_lines) {
    constexpr float least_seconds = 4;
    constexpr float seconds_per_line = 2;
    lines_ = std::min(lines_ + 1, most_lines);
    seconds_left_ = least_seconds + seconds_per_line * static_cast<float>(lines_);
  }

  void age(float seconds) {
    seconds_left_ -= seconds;
    lines_ = seconds_left_ > 0 ? lines_ : 0;
  }

 private:
  int lines_ = 0;
  float seconds_left_ = 0;
};

}  // namespace lw::board
