// Where the world is kept: in files, on the server, and in its earlier lives.
#include "client/app/picked_world.hpp"
#include "client/app/play.hpp"
#include "places/world_file.hpp"

namespace lw::app::play {

void Play::apply(const Replacement& next) {
  if (begin_request_once_saved()) {
    directory_.start_over(
        model_.seat.world.name, model_.seat.device, next,
        [this](const LifeList& /*lives*/) { close_sheet(); }, show_trouble());
  }
}

void Play::apply(const SaveToFile& /*save*/) {
  browser_.save_file(model_.seat.world.name + ".json", world_file_of(peer().world()));
}

void Play::apply(const FilePicked& file) {
  if (model_.sheet != Sheet::start_over || !model_.is_riddle_solved) {
    return;
  }
  const PickedWorld picked = open_picked_file(file);
  model_.trouble = picked.trouble;
  if (picked.game) {
    apply(Replacement{.save = RawJson{picked.game->save()}});
  }
}

/// This browser keeps the seat that is being played, and the others become free.
void Play::apply(const MoveToServer& /*move*/) {
  const auto move_in = [this](const WorldAnswer& answer) {
    Seat moved = model_.seat;
    moved.world = answer.world;
    moved.is_local = false;
    seats_.store(moved);
    for (const Seat& seat : model_.at_hand) {
      seats_.forget(seat);
    }
    exit_ = SitIn{moved, Sheet::invite};
  };
  if (begin_request_once_saved()) {
    directory_.create(returning_world(model_.seat, peer().kept()), move_in, show_trouble());
  }
}

void Play::bring_world_back(sync::Millis now) {
  const bool is_forgotten =
      !model_.seat.is_local && peer().ending() == sync::Ending::no_world && peer().has_world();
  if (!is_forgotten || (brought_back_at_ && now - *brought_back_at_ < bring_back_every_ms)) {
    return;
  }
  brought_back_at_ = now;
  const auto take_seat_again = [this, now](const WorldAnswer& answer) {
    model_.has_lost_seat = !answer.role;
    model_.invite.reset();
    note_world(answer.world);
    browser_.set_fragment(Link{answer.world.name}.fragment(), Browser::History::replace);
    peer().probe(now);
  };
  directory_.create(returning_world(model_.seat, peer().kept()), take_seat_again,
                    [](Trouble /*trouble*/) {});
}

void Play::note_saving(sync::Millis now) {
  if (peer().outbox().is_empty() && !model_.other_seat_waits) {
    all_saved_at_ = now;
  }
  if (browser_.device_storage().is_holding()) {
    model_.saving = Saving::not_saved;
  } else {
    model_.saving = now - all_saved_at_ > saving_shows_after_ms ? Saving::on_device : Saving::saved;
  }
}

}  // namespace lw::app::play
