// The world's other seats: those in this browser, and those of other devices.
#include "client/app/play.hpp"

namespace lw::app::play {

void Play::apply(const OpenOtherTab& open) {
  browser_.open_tab(Link{model_.seat.world.name, open.role}.fragment());
  close_sheet();
}

void Play::apply(const AnswerKnock& answer) {
  if (begin_request()) {
    directory_.admit(
        model_.seat.world.name, model_.seat.device, model_.knock.id, answer.allow,
        [this](const KnockList& /*rest*/) { close_sheet(); }, show_trouble());
  }
}

/// A world that lives in this browser holds the new seat itself, and its player sits down there.
void Play::apply(const AddSeat& add) {
  if (model_.seat.is_local) {
    exit_ = SitIn{seats_.add_local_seat(model_.seat, add.role)};
    return;
  }
  const auto invite = [this](const WorldAnswer& answer) {
    note_world(answer.world);
    close_sheet();
    apply(OpenSheet{Sheet::invite});
  };
  if (begin_request()) {
    directory_.add_seat(model_.seat.world.name, model_.seat.device, add.role, invite,
                        show_trouble());
  }
}

void Play::apply(const FreeSeat& free) {
  const auto give_up = [this, free](const WorldAnswer& answer) {
    if (const Seat* ours = find_by(model_.at_hand, &Seat::role, free.role)) {
      seats_.forget(*ours);
    }
    note_world(answer.world);
    close_sheet();
  };
  if (begin_request_once_saved()) {
    directory_.free_seat(model_.seat.world.name, model_.seat.device, free.role, give_up,
                         show_trouble());
  }
}

void Play::apply(const ForgetSeat& /*forget*/) {
  seats_.forget(model_.seat);
  if (model_.seat.is_local) {
    for (const Seat& seat : model_.at_hand) {
      seats_.forget(seat);
    }
  }
  exit_ = Leave{};
}

/// Other tabs take seats and move worlds, and the browser may clear its storage at any time.
void Play::look_at_our_seats() {
  const Seat& own = model_.seat;
  std::vector<Seat> seats = seats_.in_world(own.world_id);
  const Seat* stored = find_by(seats, &Seat::device, own.device);
  if (own.is_local && any_in(seats, [](const Seat& seat) { return !seat.is_local; })) {
    exit_ = stored == nullptr ? Exit{Leave{}} : SitIn{*stored};
    return;
  }
  if (stored == nullptr && !peer().ending()) {
    seats = model_.at_hand;
    seats.push_back(own);
    for (const Seat& seat : seats) {
      seats_.store(seat);
    }
    peer().store_again();
  }
  if (own.is_local && stored != nullptr) {
    model_.seat.world = stored->world;
  }
  std::erase_if(seats, [&](const Seat& seat) { return seat.role == own.role; });
  model_.at_hand = seats;
  model_.other_seat_waits =
      any_in(seats, [this](const Seat& seat) { return has_unsent_actions(seat); });
  model_.reaches_other_tabs =
      connection_.reaches_other_tabs() && !browser_.device_storage().is_holding();

  Roles roles;
  for (const Seat& seat : seats) {
    roles.push_back(seat.role);
  }
  peer().set_at_hand(roles);
}

/// A seat that was left keeps its last actions until it hears that they are saved.
bool Play::has_unsent_actions(const Seat& seat) {
  sync::Outbox outbox(browser_.device_storage(), seat.device, "");
  outbox.pick_up();
  return any_in(outbox.items_of(peer().life()),
                [this](const sync::Item& item) { return !peer().is_saved(item.id); });
}

void Play::note_company() {
  const sync::Company& company = peer().company();
  const bool is_connected = peer().mode() != sync::Peer::Mode::cut_off;
  if (is_connected && !model_.seat.is_local && !company.taken.empty() &&
      company.taken != model_.seat.world.taken) {
    WorldInfo world = model_.seat.world;
    // The invitation has done its work once somebody comes in.
    if (model_.sheet == Sheet::invite && company.taken.size() > world.taken.size()) {
      close_sheet();
    }
    world.taken = company.taken;
    world.roles = joined(world.roles, company.taken);
    note_world(world);
  }
  model_.has_lost_seat = model_.has_lost_seat && !is_connected;
}

}  // namespace lw::app::play
