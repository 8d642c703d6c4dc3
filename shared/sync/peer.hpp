#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "sync/line.hpp"
#include "sync/messages.hpp"
#include "sync/outbox.hpp"
#include "sync/prediction.hpp"
#include "sync/rejoin.hpp"
#include "sync/shelf.hpp"

namespace lw::sync {

struct PeerSetup {
  std::string world_id;
  std::string device;
  Role role = Role::builder;
  /// Random, and new for each Peer.
  std::string stream;
  std::uint32_t jitter_seed = 0;
  bool visible = true;
  LoadGame load = nullptr;
};

/// Something that looked fine on this device and is not in the shared world.
struct Letdown {
  /// Empty if it was saved once, and the relay has lost it since.
  std::optional<Item> item;
  /// Whether the device's own version of the world was put on the shelf.
  bool copy_kept = false;
};

/// This device's own hash at a beat.
struct Checkpoint {
  Seq seq = 0;
  Tick tick = 0;
  std::string hash;
};

/// One player's end of a shared world. It hosts, follows, or plays on by itself when cut off.
/// It owns no socket, clock or storage, so the same code runs in the browser and in tests.
class Peer {
 public:
  enum class Mode { cut_off, guest, host };
  BOOST_DESCRIBE_NESTED_ENUM(Mode, cut_off, guest, host)

  static constexpr Millis beat_every_ms = 1'000;
  static constexpr Tick snapshot_every_ticks = 3'000;
  static constexpr Seq snapshot_every_entries = max_log_entries / 2;
  /// Enough to play on smoothly until a silent host has been replaced.
  static constexpr Tick max_guest_lead_ticks = 40;
  /// A page that was frozen does not make up for the lost time.
  static constexpr Millis max_catch_up_ms = 1'000;
  /// After so many offers of its own version in vain, which take some minutes, a peer follows the
  /// relay.
  static constexpr int most_offers = 100;

  Peer(PeerSetup setup, Socket& socket, Storage& storage);

  /// To be called at least once a tick while the page is visible.
  void update(Millis now);
  void socket_opened(Millis now);
  void socket_closed(Millis now);
  void receive(std::string_view frame, Millis now);
  void set_visible(bool visible, Millis now);
  void probe(Millis now) { line_.probe(now); }
  /// The other seats of this world that the browser holds.
  void set_at_hand(Roles roles) { at_hand_ = std::move(roles); }
  /// Connects again after a final ending.
  void resume();

  /// For a browser that has erased its storage under an open page.
  void store_again();

  /// Needs a world. An action that the shown world refuses goes nowhere.
  Verdict act(const Action& action);

  bool has_world() const { return confirmed_.has_value(); }
  /// The world to show. The reference is good until the next call that is not const.
  const Game& world() const;
  std::vector<Action> pending() const;
  /// The confirmed world, without what is still in the outbox alone. Needs a world.
  KeptWorld kept() const;
  /// How far the clock has got into the next tick, for smooth drawing.
  Millis ms_into_tick() const { return ms_into_tick_; }

  Role role() const { return setup_.role; }
  Life life() const { return life_; }
  Mode mode() const { return mode_; }
  bool is_offline() const { return mode_ == Mode::cut_off && (line_.is_failing() || ending_); }
  const Company& company() const { return company_; }
  const Outbox& outbox() const { return outbox_; }
  bool is_saved(const ActionId& id) const { return saved_.has(id); }
  const std::optional<Checkpoint>& checkpoint() const { return checkpoint_; }
  int resyncs() const { return resyncs_; }
  /// Why the relay has last sent this peer away, until it takes it in again.
  std::optional<Ending> ending() const { return ending_; }
  std::vector<Letdown> take_letdowns();

 private:
  void handle(const Start& start);
  void handle(const Request& request);
  void handle(const Logged& logged);
  void handle(const Beat& beat);
  void handle(const Saved& saved);
  void handle(const Adopted& /*adopted*/) { awaits_adoption_ = false; }
  void handle(const Company& company);
  void handle(const Resync& resync);
  void handle(const Ping& /*ping*/) {}
  void handle(const Goodbye& goodbye);

  void compare_with(const Beat& beat);
  bool came_too_late(const Entry& entry) const;

  // peer_start.cpp
  void look_for_stranded_actions(Millis now);
  bool is_behind_other_tabs() const;
  void catch_up_with_other_tabs();
  OwnSide own_side() const;
  void offer_own_version(OwnSide own, const Replica& theirs);
  void keep_what_may_not_fit(const OwnSide& own, const Start& start, const Replica& theirs);
  void keep_draft(const OwnSide& own);
  void rebuild_from(const Start& start, Replica theirs);
  void resend_outbox();
  void begin_hosting(const Start& start, Tick shown_tick);

  void cut_off();
  void end(Ending ending);
  void run_clock(Millis elapsed);
  Prediction& prediction() const;

  void order(Role role, const Item& item);
  void publish(const Entry& entry);
  void tell_world_who_is_present();
  void send_beat();
  void send_snapshot();
  void send_snapshot_if_due();

  void note_entry(const Entry& entry);
  void settle_outbox();
  void send(const PeerMessage& message) { line_.send(peer_frame(message)); }

  PeerSetup setup_;
  Line line_;
  Outbox outbox_;
  Shelf shelf_;
  Roles at_hand_;

  Mode mode_ = Mode::cut_off;
  Epoch epoch_ = 0;
  Life life_ = 0;
  std::optional<Replica> confirmed_;
  Seq saved_seq_ = 0;
  Ledger saved_;
  /// The entries after `saved_seq_`.
  std::list<Entry> unsaved_;
  /// Built when somebody looks, and thrown away whenever the confirmed world takes an entry.
  mutable std::optional<Prediction> prediction_;
  /// The tick to show.
  Tick clock_ = 0;
  Millis ms_into_tick_ = 0;
  std::optional<Millis> now_;

  Millis looked_at_outbox_ = 0;
  Millis last_beat_ = 0;
  Tick last_snapshot_tick_ = 0;
  Seq last_snapshot_seq_ = 0;
  std::optional<Checkpoint> checkpoint_;
  bool awaits_resync_ = false;
  int resyncs_ = 0;

  Company company_;
  std::optional<Ending> ending_;
  bool awaits_adoption_ = false;
  int offers_ = 0;
  std::vector<Letdown> letdowns_;
};

}  // namespace lw::sync
