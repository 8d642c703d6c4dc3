#include "places/sim.hpp"

#include "core/fields.hpp"
#include "core/lists.hpp"
#include "core/notices.hpp"

namespace lw {
namespace {

/// Over a day of play, and still done in seconds.
constexpr Tick max_ticks_per_line = 1'000'000;
/// About two centuries.
constexpr std::int64_t max_minutes_per_line = 100'000'000;

template <class T>
void write_field(Writer& out, std::string_view key, const T& value) {
  out.key(key);
  write_value(out, value);
}

void write_refusal(Writer& out, const Refusal& refusal) {
  write_field(out, "reason", refusal.reason);
  if (refusal.whose) {
    write_field(out, "whose", refusal.whose);
  }
  if (!refusal.missing.empty()) {
    write_field(out, "missing", refusal.missing);
  }
  if (refusal.message) {
    write_field(out, "message", refusal.message);
  }
}

void write_offer(Writer& out, const Offer& offer) {
  out.begin_object();
  write_field(out, "action", offer.action);
  write_field(out, "allowed", !offer.refusal);
  write_field(out, "needs", offer.terms.needs);
  write_field(out, "costs", offer.terms.costs);
  write_field(out, "gives", offer.terms.gives);
  if (!offer.minigame.empty()) {
    write_field(out, "minigame", offer.minigame);
  }
  if (offer.refusal) {
    write_refusal(out, *offer.refusal);
  }
  out.end_object();
}

Role read_role(const Game& game, const JsonNode& node) {
  const auto role = decode<Role>(node);
  if (!contains(game.base().roles, role)) {
    node.fail("names a role that this world lacks");
  }
  return role;
}

void list_offers(const Game& game, const JsonNode& role, Writer& out) {
  const std::vector<Offer> offers = game.offers(read_role(game, role));
  out.key("offers");
  out.begin_array();
  for (const Offer& offer : offers) {
    write_offer(out, offer);
  }
  out.end_array();
}

void act(Game& game, const JsonNode& line, Writer& out) {
  const Role role = read_role(game, line.required_member("as"));
  const Verdict refusal = game.perform(role, decode<Action>(line.required_member("do")));
  write_field(out, "ok", !refusal);
  if (refusal) {
    write_refusal(out, *refusal);
  }
}

void stay_away(Game& game, const JsonNode& minutes) {
  const std::int64_t from = game.base().away_until_minute;
  const std::int64_t until = from + minutes.integer(0, max_minutes_per_line);
  game.perform(std::nullopt, as_action(TimeAway{from, until}));
}

void set_present(Game& game, const JsonNode& roles) {
  if (game.perform(std::nullopt, as_action(Presence{decode<Roles>(roles)}))) {
    roles.fail("must list roles of this place, each once");
  }
}

void obey(Game& game, const JsonNode& line, Writer& out) {
  const bool is_action = line.member("do") || line.member("as");
  require(line.keys().size() == (is_action ? 2U : 1U),
          R"(A line holds one command, or "as" together with "do".)");
  if (is_action) {
    act(game, line, out);
  } else if (const auto role = line.member("offers")) {
    list_offers(game, *role, out);
  } else if (const auto ticks = line.member("ticks")) {
    game.run_to(game.tick() + ticks->integer(0, max_ticks_per_line));
  } else if (const auto minutes = line.member("away_minutes")) {
    stay_away(game, *minutes);
  } else if (const auto roles = line.member("present")) {
    set_present(game, *roles);
  } else if (const auto save = line.member("save")) {
    require(save->boolean(), "save must be true.");
    write_field(out, "save", RawJson{game.save()});
  } else {
    throw BadInput("The commands are offers, do, ticks, away_minutes, present and save.");
  }
}

}  // namespace

Sim::Sim(std::unique_ptr<Game> game) : game_(std::move(game)) {
  game_->perform(std::nullopt, as_action(Presence{game_->base().roles}));
}

std::string Sim::answer(std::string_view line) {
  JsonWriter out;
  out.begin_object();
  try {
    // Every command reads all its input before it writes or changes anything.
    obey(*game_, JsonDocument(line).root(), out);
  } catch (const BadInput& error) {
    write_field(out, "error", std::string(error.what()));
  }
  write_field(out, "tick", game_->tick());
  write_field(out, "hash", game_->hash());
  out.end_object();
  return out.take();
}

}  // namespace lw
