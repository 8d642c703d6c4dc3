#include "client/village/book_view.hpp"

#include <utility>

#include "client/draw/terrain.hpp"
#include "client/ui/still.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/map_scene.hpp"
#include "village/book.hpp"

namespace lw::village {
namespace {

using namespace ui;

/// What a picture shows, counted from the tile that it is about.
constexpr Area framing{{-8, -6}, {8, 5}};

Node picture_of(const World& world, int page) {
  // The ground is painted a tile wider than the picture, and only reaches so far beyond the map.
  const Area middles = world.map.area().grown(draw::margin_tiles - 1 - framing.last.x);
  const Tile at = nth(world.book, page).at;
  const Area part = framing.moved({std::clamp(at.x, middles.first.x, middles.last.x),
                                   std::clamp(at.y, middles.first.y, middles.last.y)});
  draw::Canvas canvas;
  draw_still(canvas, village_on_page(world, page), part);
  return still_of(canvas, draw::bounds_of(part), "page-picture");
}

std::string title_of(const Words& words, const Page& page) {
  switch (page.milestone) {
    case Milestone::project:
    case Milestone::region:
      return words("project." + page.about);
    case Milestone::newcomer:
      return words("page.newcomer", {{"name", words("name." + page.about)}});
    default:
      return words("page." + name_of(page.milestone));
  }
}

Node leaf_of(const Words& words, const Page& page, Node picture) {
  const bool has_story =
      page.milestone == Milestone::project || page.milestone == Milestone::region;
  const Node caption = box(
      "page-caption", {sentence("page-day", words("dial.day", {{"n", std::to_string(page.day)}})),
                       heading(title_of(words, page)),
                       has_story ? sentence("", words("built." + page.about)) : Node{}});
  return box("page", {std::move(picture), caption});
}

/// client/web/page.js hands whatever has this attribute to the printer.
Node every_page(const Sight& sight) {
  Node pages = box("", {Node("h1", "", {Node::text(sight.words("book"))})});
  for (int page = 0; page < length(sight.world.book); ++page) {
    pages.add(leaf_of(sight.words, nth(sight.world.book, page), picture_of(sight.world, page)));
  }
  return pages.attribute("data-prints", "").attribute("hidden", "");
}

Node turn_button(const Sight& sight, int to, const char* classes, const char* word_key) {
  Node turn = button(classes, sight.send(OpenBook{to}), {picture("icon-back", "glyph")})
                  .label(sight.words(word_key));
  return to < 0 || to >= length(sight.world.book) ? turn.attribute("disabled", "") : turn;
}

}  // namespace

BookView::BookView(const World& world, int page)
    : page_(std::clamp(page, 0, length(world.book) - 1)), picture_(picture_of(world, page_)) {}

Node BookView::view(const Sight& sight) {
  const Words& words = sight.words;
  const int pages = length(sight.world.book);
  // A page that was added while cut off may turn out not to be in the shared book.
  if (page_ >= pages) {
    *this = BookView(sight.world, page_);
  }
  const Node header =
      box("book-bar", {round_button("icon-print", words("book.print"), sight.send(PrintBook{})),
                       heading(words("book")),
                       round_button("icon-close", words("leave_game"), sight.send(Back{}))});
  const Words::Values numbers{{"n", std::to_string(page_ + 1)}, {"all", std::to_string(pages)}};
  const Node footer = box("book-bar", {turn_button(sight, page_ - 1, "round", "book.back"),
                                       sentence("", words("book.page", numbers)),
                                       turn_button(sight, page_ + 1, "round forward", "book.on")});
  const Node leaf =
      leaf_of(words, nth(sight.world.book, page_), picture_).attribute("aria-live", "polite");
  return Node("section", "book",
              {header, leaf, footer,
               std::exchange(is_printing_, false) ? every_page(sight) : Node{}})
      .key("book")
      .attribute("tabindex", "-1")
      .attribute("data-takes-focus", "book")
      .label(words("book"));
}

}  // namespace lw::village
