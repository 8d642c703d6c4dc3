#include "client/village/offer_rows.hpp"

#include "client/ui/widgets.hpp"
#include "client/village/naming.hpp"
#include "client/village/sprites.hpp"
#include "core/fields.hpp"
#include "village/actions.hpp"

namespace lw::village {
namespace {

using namespace ui;

Node price(const Sight& sight, const Offer& offer) {
  Node chips = box("chips");
  for (const auto& [good, count] : offer.terms.costs) {
    chips.add(
        chip("", sprite_of_good(good), std::to_string(count), sight.words.count(good, count)));
  }
  if (!offer.terms.costs.empty() && !offer.terms.gives.empty()) {
    chips.add(picture("icon-next", "arrow"));
  }
  for (const auto& [good, count] : offer.terms.gives) {
    // After most mini-games the yield depends on the player, so no number is promised.
    chips.add(offer.minigame.empty() || offer.action.type() == CraftGoods::action_type
                  ? chip("", sprite_of_good(good), "+" + std::to_string(count),
                         sight.words.count(good, count))
                  : chip("", sprite_of_good(good), "", sight.words("good." + good)));
  }
  return chips;
}

/// Each cost as have/need. A good leads to where it comes from.
Node have_and_need(const Sight& sight, const Offer& offer) {
  Node chips = box("chips");
  for (const auto& [good, need] : offer.terms.costs) {
    const int have = std::min(need, sight.held(good));
    const Words::Values values{{"have", std::to_string(have)},
                               {"need", std::to_string(need)},
                               {"good", sight.words("good." + good)}};
    const Node count =
        chip(have < need ? "short" : "enough", sprite_of_good(good),
             values.at("have") + "/" + values.at("need"), sight.words("have_need", values));
    chips.add(button("plain", sight.send(OpenGood{good}), {count}));
  }
  return chips;
}

Node refused_row(const Sight& sight, const Offer& offer) {
  const Refusal& refusal = *offer.refusal;
  const std::string job = deed_of(sight.words, offer.action);
  if (refusal.whose) {
    const Node whose = sentence("", sight.words("job_of." + name_of(*refusal.whose)));
    return box("blocked", {portrait(*refusal.whose), box("blocked-text", {span("job", job), whose}),
                           price(sight, offer)});
  }
  const bool is_short = !refusal.missing.empty();
  const Node why = sentence("", sight.words(is_short ? "needs_more" : "hands_full"));
  return box("blocked",
             {picture(tool_for(offer.action), "face"), box("blocked-text", {span("job", job), why}),
              is_short ? have_and_need(sight, offer) : Node{}});
}

std::string emphasis(const Sight& sight, const Offer& offer) {
  return sight.is_guided_to(offer) ? "hinted" : "";
}

Node gift_button(const Sight& sight, const Offer& offer) {
  const auto gift = decode<GiveGoods>(offer.action.arguments());
  const Words::Values values{{"n", std::to_string(gift.count)}};
  return button("button go gift " + emphasis(sight, offer), sight.send(Choose{offer}),
                {chip("", sprite_of_good(gift.good), values.at("n"), ""),
                 picture("icon-next", "arrow"), portrait(gift.to, "badge")})
      .label(sight.words("give_to." + name_of(gift.to), values));
}

/// A lesson cannot be taken back, so its picture only picks it, and a button with words confirms.
Node lesson_button(const Sight& sight, const Offer& offer) {
  const Lesson lesson = lesson_of(sight.words, offer.action);
  const bool is_picked = sight.picked == offer.action;
  return choice(lesson.sprite, lesson.name, sight.send(Pick{offer.action}),
                is_picked ? "chosen" : emphasis(sight, offer))
      .attribute("aria-pressed", is_picked ? "true" : "false");
}

Node pile_button(const Sight& sight, const Offer& offer) {
  const auto& [good, count] = *offer.terms.gives.begin();
  return choice(sprite_of_good(good),
                sight.words("take", {{"what", sight.words.count(good, count)}}),
                sight.send(Choose{offer}), emphasis(sight, offer))
      .add(span("", std::to_string(count)));
}

/// Offers that come in a handful of one kind share a row of pictures.
struct Handful {
  std::string_view type;
  Node (*button_for)(const Sight&, const Offer&);
  const char* classes;
};
constexpr std::array handfuls{
    Handful{TeachJob::action_type, lesson_button, "choices"},
    Handful{TeachSkill::action_type, lesson_button, "choices"},
    Handful{TakeFromPile::action_type, pile_button, "choices"},
    Handful{GiveGoods::action_type, gift_button, "gifts"},
};

Node handful_row(const Sight& sight, const Handful& handful, const std::vector<Offer>& offers) {
  std::vector<Node> buttons;
  for (const Offer& offer : offers) {
    if (offer.action.type() == handful.type && !offer.refusal) {
      buttons.push_back(handful.button_for(sight, offer));
    }
  }
  if (buttons.empty()) {
    return {};
  }
  const Node prompt = box("prompt", {picture(tool_for(handful.type)),
                                     sentence("", sight.words("do." + std::string(handful.type)))});
  const Offer* picked = find_by(offers, &Offer::action, sight.picked);
  if (picked == nullptr || picked->action.type() != handful.type) {
    return box("rows tight", {prompt, box(handful.classes, buttons)});
  }
  const std::string teach =
      sight.words("teach", {{"what", lesson_of(sight.words, picked->action).name}});
  return box("rows", {box(handful.classes, buttons),
                      labelled_button("go", "icon-teach", teach, sight.send(Choose{*picked}))});
}

/// The dishes as pictures, and below them the one that is picked, or else the guide's.
Node menu_rows(const Sight& sight, const std::vector<Offer>& dishes) {
  const Offer* picked = find_by(dishes, &Offer::action, sight.picked);
  const Offer* guided =
      first_in(dishes, [&](const Offer& dish) { return sight.is_guided_to(dish); });
  const Offer& shown = picked != nullptr ? *picked : guided != nullptr ? *guided : dishes.front();
  Node choices = box("choices");
  for (const Offer& dish : dishes) {
    const std::string id = named_in(dish.action).dish.value_or("");
    choices.add(choice("icon-" + id, sight.words("dish." + id), sight.send(Pick{dish.action}),
                       &dish == &shown ? "chosen" : "")
                    .attribute("aria-pressed", &dish == &shown ? "true" : "false"));
  }
  return box("rows", {choices, offer_row(sight, shown, Choose{shown})});
}

}  // namespace

Node offer_rows(const Sight& sight, std::vector<Offer> offers) {
  if (!offers.empty() && offers.front().action.type() == CookDish::action_type) {
    return menu_rows(sight, offers);
  }
  std::stable_partition(offers.begin(), offers.end(), [&](const Offer& offer) {
    return sight.is_guided_to(offer) && offer.action.type() == LeadSheep::action_type;
  });
  Node rows = box("rows");
  std::vector<std::string> types_refused;
  for (const Offer& offer : offers) {
    const bool has_own_row = find_by(handfuls, &Handful::type, offer.action.type()) == nullptr;
    if (offer.refusal ? !contains(types_refused, offer.action.type()) : has_own_row) {
      rows.add(offer_row(sight, offer, Choose{offer}));
    }
    if (offer.refusal) {
      types_refused.push_back(offer.action.type());
    }
  }
  for (const Handful& handful : handfuls) {
    rows.add(handful_row(sight, handful, offers));
  }
  return rows;
}

Node offer_row(const Sight& sight, const Offer& offer, const Message& on_press) {
  if (offer.refusal) {
    return refused_row(sight, offer);
  }
  const std::string& type = offer.action.type();
  // Only one button on a card calls out: the guide's, else any but the ever possible ones.
  const std::optional<Offer>& next = sight.guidance.next;
  const bool has_rival =
      next && next->at == offer.at && next->action.type() != type && offer.at.text.starts_with('"');
  constexpr std::array ever_possible{LeadSheep::action_type, MoveHouse::action_type,
                                     RemoveOrnament::action_type, TreatVillager::action_type};
  const bool is_confirming = std::holds_alternative<Confirm>(on_press);
  const bool is_aside =
      has_rival || (contains(ever_possible, type) && !is_confirming && !sight.is_guided_to(offer));
  return labelled_button(is_aside ? "quiet" : "go", tool_for(offer.action),
                         deed_of(sight.words, offer.action), sight.send(on_press))
      .add(price(sight, offer));
}

Lesson lesson_of(const Words& words, const Action& action) {
  if (action.type() == TeachJob::action_type) {
    const Job job = decode<TeachJob>(action.arguments()).job;
    return {sprite_of(job), words("job." + name_of(job))};
  }
  const Skill skill = decode<TeachSkill>(action.arguments()).skill;
  return {sprite_of(skill), words("skill." + name_of(skill))};
}

}  // namespace lw::village
