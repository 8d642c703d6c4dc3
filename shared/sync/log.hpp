#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/action.hpp"

// The ordered history of a world. These field lists are stored, on devices and in the database.
namespace lw::sync {

/// The position of an entry in the log. It never goes back.
using Seq = std::int64_t;
/// Goes up each time the host changes. Whatever carries an older one is ignored.
using Epoch = std::int64_t;
/// Goes up each time the world is replaced. Actions of another life are never replayed.
using Life = std::int64_t;
/// A steady clock. Only differences mean anything.
using Millis = std::int64_t;
/// Real time, counted from 1970.
using Minute = std::int64_t;

/// How far one message may move the clock: an hour, in which everything finishes growing.
inline constexpr Tick max_tick_leap = 36'000;

/// How far a log may run beyond its snapshot, which bounds the work of rebuilding a world.
inline constexpr Tick max_log_ticks = 2 * max_tick_leap;
inline constexpr Seq max_log_entries = 2'000;

/// The highest seq or life that may be sent in. It leaves a world room to go on counting.
inline constexpr std::int64_t max_count = max_json_integer / 2;

/// A stream is random for each page load and counts its actions from 1, without gaps.
struct ActionId {
  std::string stream;
  std::int64_t n = 0;

  bool operator==(const ActionId&) const = default;
};
BOOST_DESCRIBE_STRUCT(ActionId, (), (stream, n))

/// An action on its way to the host.
struct Item {
  ActionId id;
  /// When the player did it.
  Tick tick = 0;
  Action action;
};
BOOST_DESCRIBE_STRUCT(Item, (), (id, tick, action))

/// An action in its place in the log. A notice has neither role nor id.
struct Entry {
  Seq seq = 0;
  Tick tick = 0;
  std::optional<Role> role;
  std::optional<ActionId> id;
  Action action;
  /// The reason, if it was refused.
  std::optional<std::string> refused;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (seq, tick, role, id, action, refused))

/// The highest n of each stream.
using StreamMarks = std::map<std::string, std::int64_t>;

bool is_marked(const StreamMarks& streams, const ActionId& id);
/// Whether `all` marks every action that `some` marks.
bool covers(const StreamMarks& all, const StreamMarks& some);

/// What became of the actions in the log. It outlasts the entries and the world's lives, so that a
/// resent action applies once, and its sender can still learn that it was refused.
struct Ledger {
  static constexpr int refusals_kept = 200;

  StreamMarks streams;
  /// The latest refusals, oldest first.
  std::vector<ActionId> refused;

  bool has(const ActionId& id) const { return is_marked(streams, id); }
  void note(const Entry& entry);
};
BOOST_DESCRIBE_STRUCT(Ledger, (), (streams, refused))

struct Snapshot {
  Seq seq = 0;
  Tick tick = 0;
  Ledger ledger;
  RawJson save;
};
BOOST_DESCRIBE_STRUCT(Snapshot, (), (seq, tick, ledger, save))

/// All that is needed to rebuild a world.
struct History {
  Snapshot snapshot;
  /// The entries after the snapshot.
  std::vector<Entry> log;
  /// How far the clock has run.
  Tick tick = 0;

  Seq last_seq() const { return log.empty() ? snapshot.seq : log.back().seq; }
  Tick last_written_tick() const { return log.empty() ? snapshot.tick : log.back().tick; }
  /// As it stood after that entry, which must not be older than the snapshot.
  Ledger ledger_at(Seq seq) const;
};
BOOST_DESCRIBE_STRUCT(History, (), (snapshot, log, tick))

}  // namespace lw::sync
