// A scenario as boxes and arrows. /map draws it, and /book makes its tables of it.
#pragma once

#include "core/action.hpp"
#include "core/describe.hpp"

namespace lw::charts {

/// A source is what time or chance does. A state is a step between two actions, such as a sown
/// plot.
BOOST_DEFINE_ENUM_CLASS(Kind, good, state, creature, action, building, source, role, minigame,
                        mission)

/// What an arrow says. A box can be had once all that it `costs` and `needs` can, and one of what
/// it `takes`. `leads` is for roles, mini-games and missions, and `sells` for what a shop would
/// buy.
BOOST_DEFINE_ENUM_CLASS(Link, costs, needs, takes, sells, gives, leads)

struct Arrow {
  std::string from;
  std::string to;
  Link link = Link::gives;
  /// Such as "2", "2–4" or "35%". May be empty.
  std::string amount;
};
BOOST_DESCRIBE_STRUCT(Arrow, (), (from, to, link, amount))

struct Figure {
  /// Its words are `atlas.figure.NAME`.
  std::string name;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(Figure, (), (name, value))

/// How something is shown to players.
struct Look {
  /// A key of data/strings or data/atlas. Without one, the box goes by its id.
  std::string words;
  std::string sprite;
};
BOOST_DESCRIBE_STRUCT(Look, (), (words, sprite))

struct Box {
  /// "KIND:NAME"
  std::string id;
  Kind kind = Kind::good;
  Look look;
  /// The type of the action that it stands for, if any.
  std::string action;
  /// The table of the book that lists it, if any.
  std::string table;
  /// The key of a sentence about it, whose {n} is its first figure.
  std::string about;
  std::vector<Figure> figures;
  /// One of very many alike, which the overview leaves out.
  bool is_detail = false;
};
BOOST_DESCRIBE_STRUCT(Box, (), (id, kind, look, action, table, about, figures, is_detail))

struct Chart {
  std::string scenario;
  std::string place;
  std::vector<Box> boxes;
  std::vector<Arrow> arrows;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (scenario, place, boxes, arrows))

std::string id_for(Kind kind, const std::string& name);
inline std::string good(const std::string& name) {
  return id_for(Kind::good, name);
}
inline std::string state(const std::string& name) {
  return id_for(Kind::state, name);
}
inline std::string building(const std::string& name) {
  return id_for(Kind::building, name);
}

std::string span_of(int least, int most);
std::string percent_of(int chance);

/// Fills in one box, which it adds to the chart unless it is there. Each call returns the pen.
class Pen {
 public:
  Pen(Chart& chart, Kind kind, const std::string& name);

  const std::string& id() const { return id_; }

  Pen& looks(Look look);
  Pen& is_done_by(std::string_view action_type);
  Pen& listed_in(const std::string& table);
  Pen& about(const std::string& key);
  Pen& as_detail();
  Pen& figure(const std::string& name, const std::string& value);
  /// A figure of 0 is left out.
  Pen& figure(const std::string& name, int value);

  /// These name boxes by their ids.
  Pen& from(const std::string& box, Link link, const std::string& amount = "");
  Pen& to(const std::string& box, const std::string& amount = "", Link link = Link::gives);
  Pen& needs(const std::string& box) { return from(box, Link::needs); }
  Pen& takes(const std::string& box, const std::string& amount = "") {
    return from(box, Link::takes, amount);
  }

  Pen& costs(const Goods& goods);
  Pen& gives(const Goods& goods);
  Pen& by(Role role);

 private:
  Box& box();

  Chart* chart_;
  std::string id_;
};

/// The box of an action, or of one of the things that it can be about.
template <class Arguments>
Pen action(Chart& chart, const std::string& variant = "") {
  const std::string type(Arguments::action_type);
  return Pen(chart, Kind::action, variant.empty() ? type : type + " " + variant).is_done_by(type);
}

/// Those of the types that have no box yet get a bare one: they move or arrange things, and neither
/// use any up nor make any.
void add_remaining_actions(Chart& chart, const std::vector<std::string_view>& types);

}  // namespace lw::charts
