#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "client/app/common_views.hpp"
#include "client/app/connection.hpp"
#include "client/ui/place_screen.hpp"

// Being in a world: the connection, the menus, and the place's own screen.
namespace lw::app::play {

BOOST_DEFINE_ENUM_CLASS(Sheet, none, menu, invite, whats_new, start_over, keeping, seat_link,
                        free_seat, knock, add_cook)

BOOST_DEFINE_ENUM_CLASS(Saving, saved, on_device, not_saved)

struct Model {
  Seat seat;
  /// The world's other seats in this browser.
  std::vector<Seat> at_hand;
  /// One of them has actions that only playing it will send.
  bool other_seat_waits = false;
  bool reaches_other_tabs = true;
  Saving saving = Saving::saved;
  bool knows_it_cannot_save = false;
  /// The server forgot the seat, and somebody else has it now.
  bool has_lost_seat = false;

  Sheet sheet = Sheet::none;
  std::optional<Invite> invite;
  bool is_link_copied = false;
  /// A sum that a grown-up can do and a child of seven cannot guards what is hard to take back.
  std::pair<int, int> riddle;
  bool is_riddle_solved = false;
  std::vector<EarlierLife> earlier_lives;
  /// The knock that the sheet is about. It does not change under the player's finger.
  sync::Knock knock;
  bool is_busy = false;
  std::optional<Trouble> trouble;
  /// The latest of the player's actions that the shared world did not take.
  std::optional<sync::Letdown> letdown;
  /// The partner has replaced the village that was on the screen.
  bool is_new_life = false;
};

struct OpenSheet {
  Sheet sheet;
};
struct ToggleListing {};
struct CopyLink {
  std::string link;
};
struct AnswerRiddle {
  std::string answer;
};
struct DismissSign {};
struct Reload {};
struct PlayHere {};

struct SaveToFile {};
struct PickFile {};
struct MoveToServer {};

struct OpenOtherTab {
  Role role;
};
struct AnswerKnock {
  bool allow;
};
struct ForgetSeat {};
struct AddSeat {
  Role role;
};
struct FreeSeat {
  Role role;
};

/// The ways out of a seat.
struct Leave {};
struct AskForSeat {};
struct SitIn {
  Seat seat;
  Sheet sheet = Sheet::none;
};
using Exit = std::variant<Leave, AskForSeat, SitIn>;

using Message = std::variant<OpenSheet, ToggleListing, CopyLink, AnswerRiddle, DismissSign, Reload,
                             PlayHere, Replacement, SaveToFile, PickFile, FilePicked, MoveToServer,
                             OpenOtherTab, AnswerKnock, AddSeat, FreeSeat, ForgetSeat, Exit>;
using Send = ui::Sender<Message>;

class Play {
 public:
  /// An action is saved within this time as a rule, and the sign does not flicker for it.
  static constexpr sync::Millis saving_shows_after_ms = 1'500;
  static constexpr sync::Millis look_around_every_ms = 1'000;
  static constexpr sync::Millis bring_back_every_ms = 5'000;

  Play(Browser& browser, const SitIn& start, bool visible);

  const Seat& seat() const { return model_.seat; }
  Connection& connection() { return connection_; }
  const std::optional<Exit>& exit() const { return exit_; }
  /// False until there is a world to show.
  bool is_ready() const { return place_ && is_in_the_world() && place_->can_be_shown(); }
  /// Whether a reload would interrupt nothing.
  bool is_quiet() const;

  /// To be called often, also while the page is hidden.
  void keep_up(sync::Millis now);
  void update(const Message& message);
  void receive(const Fetched& fetched) { directory_.receive(fetched); }
  void handle(const ui::Input& input);
  void look_at(const ui::Look& look);
  void advance(const ui::Frame& frame);

  void draw(draw::Canvas& canvas) { place_->draw(canvas); }
  std::optional<draw::Vec> slide() const { return is_ready() ? place_->slide() : std::nullopt; }
  ui::Node view(const ui::Words& words, const ChooseLanguage& choose_language,
                const ui::Node& read_aloud_switch);

 private:
  sync::Peer& peer() { return connection_.peer(); }
  /// A seat that was added has no figure until the host has heard that its player is there.
  bool is_in_the_world() const;

  void apply(const OpenSheet& open);
  void apply(const ToggleListing& toggle);
  void apply(const CopyLink& copy) { model_.is_link_copied = browser_.copy_text(copy.link); }
  void apply(const AnswerRiddle& riddle);
  void apply(const DismissSign& dismiss);
  void apply(const Reload& /*reload*/) { browser_.reload(); }
  void apply(const PlayHere& /*here*/) { peer().resume(); }
  void apply(const Exit& exit) { exit_ = exit; }

  // play_keeping.cpp
  void apply(const Replacement& next);
  void apply(const SaveToFile& save);
  void apply(const PickFile& /*pick*/) { browser_.pick_file(); }
  void apply(const FilePicked& file);
  void apply(const MoveToServer& move);
  void bring_world_back(sync::Millis now);
  void note_saving(sync::Millis now);

  // play_seats.cpp
  void apply(const OpenOtherTab& open);
  void apply(const AnswerKnock& answer);
  void apply(const AddSeat& add);
  void apply(const FreeSeat& free);
  void apply(const ForgetSeat& forget);
  void look_at_our_seats();
  bool has_unsent_actions(const Seat& seat);
  void note_company();

  void note_world(const WorldInfo& world);
  /// False, and nothing may be asked, while an earlier request is under way.
  bool begin_request();
  /// Likewise, and also false while this browser holds actions that the request would strand.
  bool begin_request_once_saved();
  void close_sheet();
  Directory::Otherwise show_trouble();

  Browser& browser_;
  Directory directory_;
  Seats seats_;
  Model model_;
  Connection connection_;
  std::unique_ptr<ui::PlaceScreen> place_;
  sync::Life shown_life_ = 0;
  std::optional<Exit> exit_;
  sync::Millis all_saved_at_ = 0;
  std::optional<sync::Millis> looked_around_at_;
  std::optional<sync::Millis> brought_back_at_;
};

}  // namespace lw::app::play
