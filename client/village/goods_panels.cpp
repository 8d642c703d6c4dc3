#include "client/village/goods_panels.hpp"

#include "client/ui/widgets.hpp"
#include "client/village/card.hpp"
#include "client/village/offer_rows.hpp"
#include "client/village/sprites.hpp"
#include "village/content.hpp"
#include "village/guide/supply.hpp"
#include "village/offers.hpp"

namespace lw::village {
namespace {

using namespace ui;

/// Besides the staples. The bag takes one of them.
constexpr int places_on_the_strip = 3;

std::vector<std::string> other_goods_held(const Sight& sight) {
  std::vector<std::string> goods = rules().goods;
  std::erase_if(goods, [&](const std::string& good) {
    return sight.held(good) == 0 || contains(rules().staples, good);
  });
  return goods;
}

/// What the guide asks the player to give comes first, and then what has just changed.
std::vector<std::string> beside_the_bag(const Sight& sight, const std::vector<std::string>& held) {
  std::vector<std::string> shown = held;
  std::erase_if(shown, [&](const std::string& good) { return !sight.is_guided_to_give(good); });
  for (const std::string& good : sight.latest_goods) {
    if (length(shown) < places_on_the_strip - 1 && contains(held, good) && !contains(shown, good)) {
      shown.push_back(good);
    }
  }
  return shown;
}

Node good_button(const Sight& sight, const std::string& good, const std::string& place) {
  const int held = sight.held(good);
  const std::string count = std::to_string(held);
  // A new count is a new element, which makes it pop.
  const Node number = span("count pop", count).key(place + "-" + good + "-" + count);
  const char* look = sight.is_guided_to_give(good) ? "good hinted"
                     : held > 0                    ? "good"
                                                   : "good none";
  return button(look, sight.send(OpenGood{good}), {picture(sprite_of_good(good)), number})
      .label(sight.words.count(good, held));
}

}  // namespace

void LatestGoods::notice(const Goods& stock) {
  for (const auto& [good, count] : stock) {
    if (std::exchange(counts_[good], count) != count) {
      std::erase(goods_, good);
      goods_.insert(goods_.begin(), good);
    }
  }
}

Node goods_strip(const Sight& sight) {
  const std::vector<std::string> others = other_goods_held(sight);
  const bool needs_bag = length(others) > places_on_the_strip;
  const std::vector<std::string> shown = needs_bag ? beside_the_bag(sight, others) : others;
  Node strip = box("pill goods").attribute("role", "group").label(sight.words("goods.yours"));
  for (const std::string& good : rules().goods) {
    if (contains(rules().staples, good) || contains(shown, good)) {
      strip.add(good_button(sight, good, "count"));
    }
  }
  if (needs_bag) {
    strip.add(button("good opens-bag", sight.send(OpenBag{}),
                     {picture("icon-bag"), picture("icon-next", "arrow")})
                  .label(sight.words("goods.more")));
  }
  return strip.key("goods");
}

Node bag_card(const Sight& sight) {
  Node goods = box("bag");
  for (const std::string& good : other_goods_held(sight)) {
    goods.add(good_button(sight, good, "bagged"));
  }
  return card(sight, "bag", {.title = sight.words("goods.more"), .sprite = "icon-bag"}, {goods});
}

Node good_card(const Sight& sight, const std::string& good) {
  std::vector<Offer> gifts = offers_of(sight.world, sight.role, GiveGoods::action_type);
  std::erase_if(gifts, [&](const Offer& offer) { return !offer.terms.costs.contains(good); });
  const std::optional<Offer>& next = sight.guidance.next;
  const bool is_wanted = sight.is_guided_to_give(good);
  if (is_wanted && find_by(gifts, &Offer::action, next->action) == nullptr) {
    const Role to = decode<GiveGoods>(next->action.arguments()).to;
    Offer* first = first_in(gifts, [&](const Offer& gift) {
      return decode<GiveGoods>(gift.action.arguments()).to == to;
    });
    if (first != nullptr) {
      *first = *next;
    }
  }
  Node show;
  if (const std::optional<Offer> source = source_of(sight.world, sight.role, good);
      source && !is_wanted) {
    show = labelled_button("quiet", "icon-find", sight.words("good.show_source"),
                           sight.send(GoTo{*source}));
  }
  const Description description{.title = sight.words.count(good, sight.held(good)),
                                .state = sight.words("source." + good),
                                .sprite = sprite_of_good(good)};
  return card(sight, good, description, {offer_rows(sight, gifts), show});
}

}  // namespace lw::village
