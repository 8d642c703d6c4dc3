// The ways into a world that exists: by name, by link, and by knocking.
#include "client/app/door.hpp"
#include "places/names.hpp"

namespace lw::app::door {

void Door::handle(const Typed& typed) {
  // A copy on the Home Screen cannot follow a link, so a link can be pasted here.
  std::string text = typed.text;
  std::erase(text, ' ');
  const Link link = Link::from_fragment(text.substr(text.find('#') + 1)).value_or(Link{text});
  handle(link);
}

void Door::handle(const Link& link) {
  if (name_key(link.world).empty()) {
    model_.trouble = Trouble::no_name;
    return;
  }
  chosen_ = seats_.find(link);
  if (chosen_) {
    return;
  }
  if (link.seat) {
    join_seat(name_key(link.world), *link.seat);
  } else {
    link.role ? join(link) : look_before_joining(link);
  }
}

void Door::handle(const Knock& knock) {
  knock_ = knock;
  if (!knock.device) {
    knock_->device = seats_.device_for_joining(knock.world.name);
  }
  model_.sought = knock.world;
  model_.knock_animal.clear();
  model_.sheet = Sheet::knocking;
}

/// After a world's first day, whoever comes may well be its own player without her storage. She
/// must not be put into the other seat.
void Door::look_before_joining(const Link& link) {
  const auto decide = [this, link](const WorldAnswer& answer) {
    const bool may_have_played = answer.world.free_role() && !answer.world.listable;
    if (may_have_played || model_.has_played_there) {
      take_seat("", answer);
    } else {
      join(link);
    }
  };
  directory_.look_up(name_key(link.world), decide, begin_request());
}

void Door::join(const Link& link) {
  const std::string name = name_key(link.world);
  const std::string device = seats_.device_for_joining(name);
  const Directory::Otherwise show_trouble = begin_request();
  directory_.join(
      name, device, link.role,
      [this, name, device](const WorldAnswer& answer) {
        take_seat(device, answer);
        if (chosen_) {
          seats_.finish_joining(name);
        }
      },
      [this, name, show_trouble](Trouble trouble) {
        show_trouble(trouble);
        if (trouble != Trouble::no_server) {
          seats_.finish_joining(name);
        }
      });
}

/// The seat is checked first, because joining with a wrong device string would take the free seat.
void Door::join_seat(const std::string& name, const std::string& device) {
  const Directory::Otherwise show_trouble = begin_request();
  const auto sit_down = [this, device](const WorldAnswer& answer) { take_seat(device, answer); };
  directory_.check_seat(
      name, device,
      [this, name, device, sit_down, show_trouble](const WorldAnswer& /*world*/) {
        directory_.join(name, device, std::nullopt, sit_down, show_trouble);
      },
      show_trouble);
}

void Door::knock_again() {
  const Knock knock = knock_.value();
  const auto hear = [this, knock](const WorldAnswer& answer) {
    if (!knock_) {
      return;
    }
    model_.trouble.reset();
    model_.knock_animal = answer.animal.value_or("");
    if (answer.role) {
      take_seat(knock.device.value(), answer);
      seats_.finish_joining(knock.world.name);
    } else if (answer.declined == true) {
      handle(OpenSheet{Sheet::none});
      model_.trouble = Trouble::declined;
    }
  };
  directory_.knock(knock.world.name, knock.device.value(), knock.role, hear,
                   [this](Trouble trouble) { model_.trouble = trouble; });
}

}  // namespace lw::app::door
