#include "client/app/door.hpp"

#include "client/app/picked_world.hpp"
#include "core/fields.hpp"
#include "core/lists.hpp"
#include "places/places.hpp"

namespace lw::app::door {

Door::Door(Browser& browser) : browser_(browser), directory_(browser), seats_(browser) {
  prepare_world(nullptr);
  read_seats();
}

void Door::update(const Message& message) {
  if (!model_.is_busy) {
    model_.trouble.reset();
    std::visit([this](const auto& alternative) { handle(alternative); }, message);
  }
}

void Door::refresh(sync::Millis now) {
  if (knock_ && now - knocked_at_ >= knock_every_ms) {
    knocked_at_ = now;
    knock_again();
  }
  const sync::Millis pause = model_.has_server ? refresh_every_ms : look_for_server_every_ms;
  if (refreshed_at_ && now - *refreshed_at_ < pause) {
    return;
  }
  if (!refreshed_at_) {
    ask_about_our_worlds();
  }
  refreshed_at_ = now;
  read_seats();
  directory_.list(
      [this](const WorldList& list) {
        model_.awaits_list = false;
        model_.has_server = true;
        model_.listed = list.worlds;
        std::erase_if(model_.listed, [&](const WorldInfo& world) {
          return seats_.find({world.name}).has_value();
        });
      },
      [this](Trouble /*trouble*/) {
        model_.awaits_list = false;
        model_.has_server = false;
      });
}

void Door::handle(const OpenSheet& open) {
  model_.sheet = open.sheet;
  knock_.reset();
  if (model_.from_file) {
    prepare_world(nullptr);
  }
}

/// With a new id, or a world whose answer was lost would come back in its old scenario.
void Door::handle(const PickScenario& pick) {
  if (is_left_out(pick.id)) {
    model_.is_busy = true;
    browser_.load_every_place(encode(ScenarioPicked{pick.id}));
  }
  model_.scenario = pick.id;
  prepare_world(nullptr);
}

void Door::handle(const StartWorld& start) {
  const bool is_untrained =
      model_.is_untrained && !model_.from_file && can_begin_untrained(model_.scenario);
  const auto create = is_untrained ? create_untrained_game : create_game;
  if (model_.on_one_screen || !model_.has_server) {
    const std::shared_ptr<const Game> game =
        model_.from_file ? model_.from_file : create(model_.scenario, random_seed(browser_));
    chosen_ = seats_.found_local_world(*game, start.role);
    return;
  }
  new_world_.role = start.role;
  new_world_.scenario = model_.from_file ? std::nullopt : std::optional(model_.scenario);
  new_world_.untrained = is_untrained;
  new_world_.listed = !model_.keep_off_list;
  directory_.create(
      new_world_, [this](const WorldAnswer& answer) { take_seat(new_world_.device, answer); },
      begin_request());
}

void Door::handle(const FilePicked& file) {
  PickedWorld picked = open_picked_file(file);
  if (picked.is_of_a_place_left_out) {
    browser_.load_every_place(encode(file));
    return;
  }
  model_.trouble = picked.trouble;
  if (picked.game) {
    prepare_world(std::move(picked.game));
    model_.sheet = Sheet::pick_role;
  }
}

/// A copy becomes a world of its own, and leaves the shelf only once that is safe.
void Door::handle(const OpenCopy& open) {
  const Copy& copy = open.copy;
  const auto remove_copy = [this, copy] {
    sync::Shelf(browser_.device_storage(), copy.seat.world_id).remove_copy(copy.kept.key);
  };
  if (copy.seat.is_local || !model_.has_server) {
    try {
      chosen_ = seats_.found_local_world(*load_game(copy.kept.save.text), copy.seat.role);
    } catch (const BadInput&) {
      model_.trouble = Trouble::bad_save;
    }
    if (chosen_ && !browser_.device_storage().is_holding()) {
      remove_copy();
    }
    return;
  }
  const NewWorld world{.device = browser_.random_id(),
                       .role = copy.seat.role,
                       .listed = false,
                       .id = browser_.random_id(),
                       .save = copy.kept.save};
  directory_.create(
      world,
      [this, remove_copy, device = world.device](const WorldAnswer& answer) {
        take_seat(device, answer);
        if (!browser_.device_storage().is_holding()) {
          remove_copy();
        }
      },
      begin_request());
}

void Door::read_seats() {
  model_.ours = seats_.one_for_each_world();
  model_.copies.clear();
  for (const Seat& seat : model_.ours) {
    for (const sync::KeptCopy& kept :
         sync::Shelf(browser_.device_storage(), seat.world_id).copies()) {
      model_.copies.push_back({seat, kept});
    }
  }
}

/// Only a seat's own question is sure to be about its world, and not about a namesake.
void Door::ask_about_our_worlds() {
  for (const Seat& seat : model_.ours) {
    if (seat.is_local) {
      continue;
    }
    directory_.check_seat(
        seat.world.name, seat.device,
        [this, seat](const WorldAnswer& answer) {
          Seat updated = seat;
          updated.world = answer.world;
          seats_.store(updated);
          read_seats();
        },
        [](Trouble /*trouble*/) {});
  }
}

void Door::prepare_world(std::shared_ptr<const Game> from_file) {
  new_world_ = {.device = browser_.random_id(), .id = browser_.random_id()};
  if (from_file) {
    new_world_.save = RawJson{from_file->save()};
  }
  model_.from_file = std::move(from_file);
}

void Door::take_seat(const std::string& device, const WorldAnswer& answer) {
  model_.is_busy = false;
  if (!answer.role) {
    model_.sought = answer.world;
    model_.sheet = Sheet::which_seat;
    return;
  }
  chosen_ = Seat{.device = device,
                 .role = *answer.role,
                 .world_id = answer.id.value_or(""),
                 .world = answer.world};
  seats_.store(*chosen_);
}

Directory::Otherwise Door::begin_request() {
  model_.is_busy = true;
  return [this](Trouble trouble) {
    model_.is_busy = false;
    model_.trouble = trouble;
  };
}

}  // namespace lw::app::door
