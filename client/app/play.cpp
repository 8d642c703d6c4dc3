#include "client/app/play.hpp"

#include <utility>

#include "client/app/place_screens.hpp"
#include "client/app/play_views.hpp"
#include "places/names.hpp"

namespace lw::app::play {

Play::Play(Browser& browser, const SitIn& start, bool visible)
    : browser_(browser),
      directory_(browser),
      seats_(browser),
      model_{.seat = start.seat},
      connection_(browser, model_.seat, visible) {
  apply(OpenSheet{start.sheet});
}

bool Play::is_in_the_world() const {
  const sync::Peer& peer = connection_.peer();
  return peer.has_world() && contains(peer.world().base().roles, peer.role());
}

bool Play::is_quiet() const {
  return model_.sheet == Sheet::none && !(place_ && place_->is_in_the_middle_of_something());
}

void Play::keep_up(sync::Millis now) {
  if (!looked_around_at_ || now - *looked_around_at_ >= look_around_every_ms) {
    looked_around_at_ = now;
    look_at_our_seats();
  }
  connection_.update(now);
  bring_world_back(now);
  note_saving(now);
  note_company();
  for (sync::Letdown& letdown : peer().take_letdowns()) {
    letdown.copy_kept = letdown.copy_kept || (model_.letdown && model_.letdown->copy_kept);
    model_.letdown = letdown;
  }
}

void Play::update(const Message& message) {
  std::visit([this](const auto& alternative) { apply(alternative); }, message);
}

void Play::handle(const ui::Input& input) {
  const auto* key = std::get_if<ui::Key>(&input);
  const std::optional<sync::Ending> ending = peer().ending();
  if (model_.sheet != Sheet::none && key != nullptr) {
    if (key->is_press_of("Escape")) {
      close_sheet();
    }
  } else if (is_ready() && !(ending && is_final(*ending))) {
    place_->handle(input);
  }
}

void Play::look_at(const ui::Look& look) {
  if (is_ready()) {
    place_->look_at(look);
  }
}

void Play::advance(const ui::Frame& frame) {
  if (!is_in_the_world()) {
    return;
  }
  if (!place_ || peer().life() != shown_life_) {
    model_.is_new_life = place_ && !is_founder(model_.seat);
    shown_life_ = peer().life();
    place_ = make_place_screen(peer());
    for (const std::string& sheet : place_->later_art()) {
      browser_.load_art(sheet);
    }
  }
  place_->advance(frame);
}

ui::Node Play::view(const ui::Words& words, const ChooseLanguage& choose_language,
                    const ui::Node& read_aloud_switch) {
  const Send send([this](const Message& message) { update(message); });
  const Sight sight{model_, peer(), words, send, choose_language, read_aloud_switch, is_ready()};
  ui::Node place = is_ready() ? place_->view(words, top_bar(sight)) : ui::Node{};
  const std::optional<ui::Node> above = overlay(sight);
  if (above) {
    place.attribute("inert", "");
  }
  return ui::box("screen", {place, above.value_or(ui::Node{})});
}

void Play::apply(const OpenSheet& open) {
  model_.sheet = open.sheet;
  model_.trouble.reset();
  model_.is_link_copied = false;
  model_.is_riddle_solved = false;
  if (open.sheet == Sheet::none || model_.seat.is_local) {
    return;
  }
  const std::string& name = model_.seat.world.name;
  if (open.sheet == Sheet::invite || open.sheet == Sheet::seat_link) {
    directory_.invite(
        name, [this](const Invite& invite) { model_.invite = invite; }, show_trouble());
    directory_.check_seat(
        name, model_.seat.device, [this](const WorldAnswer& answer) { note_world(answer.world); },
        show_trouble());
  } else if (open.sheet == Sheet::start_over) {
    directory_.earlier_lives(
        name, [this](const LifeList& list) { model_.earlier_lives = list.lives; }, show_trouble());
  } else if (open.sheet == Sheet::knock && !peer().company().knocks.empty()) {
    model_.knock = peer().company().knocks.front();
  }
  Random random = Random::seeded(random_seed(browser_));
  model_.riddle.first = random.between(13, 19);
  model_.riddle.second = random.between(6, 9);
}

void Play::apply(const AnswerRiddle& riddle) {
  const auto [left, right] = model_.riddle;
  model_.is_riddle_solved = name_key(riddle.answer) == std::to_string(left * right);
  model_.trouble = model_.is_riddle_solved ? std::nullopt : std::optional(Trouble::wrong_answer);
}

void Play::apply(const ToggleListing& /*toggle*/) {
  const Seat& seat = model_.seat;
  directory_.set_listed(
      seat.world.name, seat.device, !seat.world.listed,
      [this](const WorldAnswer& answer) { note_world(answer.world); }, show_trouble());
}

void Play::apply(const DismissSign& /*dismiss*/) {
  if (model_.letdown) {
    model_.letdown.reset();
  } else if (model_.is_new_life) {
    model_.is_new_life = false;
  } else {
    model_.knows_it_cannot_save = true;
    apply(OpenSheet{Sheet::keeping});
  }
}

void Play::note_world(const WorldInfo& world) {
  model_.seat.world = world;
  seats_.sit_in(model_.seat);
}

bool Play::begin_request() {
  model_.trouble.reset();
  return !std::exchange(model_.is_busy, true);
}

bool Play::begin_request_once_saved() {
  look_at_our_seats();
  if (model_.other_seat_waits) {
    model_.trouble = Trouble::other_seat_waits;
    return false;
  }
  if (!peer().outbox().is_empty()) {
    model_.trouble = Trouble::not_yet_saved;
    return false;
  }
  return begin_request();
}

void Play::close_sheet() {
  model_.is_busy = false;
  model_.sheet = Sheet::none;
}

Directory::Otherwise Play::show_trouble() {
  return [this](Trouble trouble) {
    model_.is_busy = false;
    model_.trouble = trouble;
  };
}

}  // namespace lw::app::play
