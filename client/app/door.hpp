#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/app/common_views.hpp"
#include "client/app/seats.hpp"
#include "places/places.hpp"

// The front door: starting a world, going back into one of ours, and joining somebody else's.
namespace lw::app::door {

BOOST_DEFINE_ENUM_CLASS(Sheet, none, pick_role, type_name, which_seat, knocking)

struct Copy {
  Seat seat;
  sync::KeptCopy kept;
};

struct Model {
  Sheet sheet = Sheet::none;
  std::vector<Seat> ours;
  std::vector<Copy> copies;
  std::vector<WorldInfo> listed;
  /// False on a static host, and while the server cannot be reached.
  bool has_server = true;
  /// Until the first answer, which moves whatever stands under the list.
  bool awaits_list = true;
  std::string scenario{default_scenario};
  bool keep_off_list = false;
  bool on_one_screen = false;
  /// Only the Island can begin so.
  bool is_untrained = false;
  /// The world from a file, while its player picks a role.
  std::shared_ptr<const Game> from_file;
  bool has_played_there = false;
  /// The world in which somebody wants their seat back, and the animal of their knock.
  WorldInfo sought;
  std::string knock_animal;
  /// Waiting for a seat. Further taps would ask for more.
  bool is_busy = false;
  std::optional<Trouble> trouble;
};

struct OpenSheet {
  Sheet sheet;
};
struct Toggle {
  bool Model::*choice;
};
struct PickScenario {
  std::string id;
};
struct StartWorld {
  Role role;
};
struct PickFile {};
struct Enter {
  Seat seat;
};
/// A world's name, or a whole link that was pasted.
struct Typed {
  std::string text;
};
struct Knock {
  WorldInfo world;
  Role role;
  /// A seat that this browser has lost knocks with its own string, and so keeps its outbox.
  std::optional<std::string> device;
};
struct OpenCopy {
  Copy copy;
};

using Message = std::variant<OpenSheet, Toggle, PickScenario, StartWorld, PickFile, FilePicked,
                             Enter, Typed, Link, Knock, OpenCopy>;
using Send = ui::Sender<Message>;

ui::Node view(const Model& model, const ui::Words& words, const Send& send,
              const ChooseLanguage& choose_language);
ui::Node open_sheet(const Model& model, const ui::Words& words, const Send& send);

class Door {
 public:
  static constexpr sync::Millis refresh_every_ms = 3'000;
  static constexpr sync::Millis look_for_server_every_ms = 10'000;
  static constexpr sync::Millis knock_every_ms = 1'500;

  explicit Door(Browser& browser);

  const Model& model() const { return model_; }
  void update(const Message& message);
  void receive(const Fetched& fetched) { directory_.receive(fetched); }
  /// Keeps the list fresh, so that a world appears on one device soon after it starts on the other.
  void refresh(sync::Millis now);

  /// The seat that the player has ended up with.
  const std::optional<Seat>& chosen() const { return chosen_; }

 private:
  void handle(const OpenSheet& open);
  void handle(const Toggle& toggle) { model_.*toggle.choice = !(model_.*toggle.choice); }
  void handle(const PickScenario& pick);
  void handle(const StartWorld& start);
  void handle(const PickFile& /*pick*/) { browser_.pick_file(); }
  void handle(const FilePicked& file);
  void handle(const Enter& enter) { chosen_ = enter.seat; }
  void handle(const OpenCopy& open);

  // door_joining.cpp
  void handle(const Typed& typed);
  void handle(const Link& link);
  void handle(const Knock& knock);
  void look_before_joining(const Link& link);
  void join(const Link& link);
  void join_seat(const std::string& name, const std::string& device);
  void knock_again();

  void read_seats();
  void ask_about_our_worlds();
  void prepare_world(std::shared_ptr<const Game> from_file);
  void take_seat(const std::string& device, const WorldAnswer& answer);
  /// Marks the door as busy, and returns what to do if the request fails.
  Directory::Otherwise begin_request();

  Browser& browser_;
  Directory directory_;
  Seats seats_;
  Model model_;
  /// Made once, so that trying again after a lost answer finds the same world.
  NewWorld new_world_;
  std::optional<Knock> knock_;
  sync::Millis knocked_at_ = 0;
  std::optional<sync::Millis> refreshed_at_;
  std::optional<Seat> chosen_;
};

}  // namespace lw::app::door
