#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/basics.hpp"
#include "core/json.hpp"

namespace lw {

class Writer;

/// Something somebody asks for, as it travels: a small JSON object with a "type". Only the row of
/// that type knows what the other fields mean.
class Action {
 public:
  Action() = default;
  /// `arguments` is a JSON object.
  Action(std::string_view type, std::string_view arguments);

  /// Throws BadInput unless the node is an object with a type, and small enough for the log.
  static Action read_from(const JsonNode& node);
  void write_to(Writer& out) const;

  const std::string& type() const { return type_; }
  const std::string& arguments() const { return arguments_; }

  bool operator==(const Action&) const = default;

 private:
  std::string type_;
  std::string arguments_ = "{}";
};

/// An action's price and reward, for the one who acts.
struct Terms {
  /// Must be held, and is kept.
  Goods needs;
  Goods costs;
  Goods gives;
};
BOOST_DESCRIBE_STRUCT(Terms, (), (needs, costs, gives))

struct Shortfall {
  std::string good;
  int have = 0;
  int need = 0;
  /// Who or what has it, in places that say so.
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(Shortfall, (), (good, have, need, from))

/// Why an action changed nothing.
struct Refusal {
  /// A stable id, which the client turns into words.
  std::string reason;
  /// Whose job it is, if it is not the asker's.
  std::optional<Role> whose;
  std::vector<Shortfall> missing;
  /// What is wrong with a malformed action, for whoever wrote the program that sent it.
  std::optional<std::string> message;
};
BOOST_DESCRIBE_STRUCT(Refusal, (), (reason, whose, missing, message))

/// Empty when the action may go ahead.
using Verdict = std::optional<Refusal>;

inline Verdict refuse(std::string_view reason) {
  return Refusal{.reason = std::string(reason)};
}

inline Verdict refuse_unless(bool condition, std::string_view reason) {
  return condition ? Verdict{} : refuse(reason);
}

/// The kernel's own reasons. Each place adds those of its rules.
namespace reason {
inline constexpr std::string_view unknown_action = "unknown_action";
inline constexpr std::string_view malformed = "malformed";
inline constexpr std::string_view no_such_role = "no_such_role";
inline constexpr std::string_view not_your_job = "not_your_job";
inline constexpr std::string_view not_enough = "not_enough";
inline constexpr std::string_view hands_full = "hands_full";
}  // namespace reason

/// An action that makes sense now, and whether the asker could do it.
struct Offer {
  /// Ready to send, with a fair mini-game result where one is needed.
  Action action;
  /// The thing that offers it: the action's `at` or `id` field. Null if it has neither.
  RawJson at;
  /// The mini-game that comes first, if any.
  std::string minigame;
  Terms terms;
  Verdict refusal;
};

}  // namespace lw
