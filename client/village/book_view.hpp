#pragma once

#include "client/village/model.hpp"

namespace lw::village {

/// The picture book, open at one page. A picture takes a while to make, so it is made once.
class BookView {
 public:
  BookView(const World& world, int page);

  int page() const { return page_; }
  /// The next view holds every page, for the printer.
  void print() { is_printing_ = true; }
  ui::Node view(const Sight& sight);

 private:
  int page_;
  ui::Node picture_;
  bool is_printing_ = false;
};

}  // namespace lw::village
