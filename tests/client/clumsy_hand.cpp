#include "tests/client/clumsy_hand.hpp"

#include <functional>

#include "client/draw/motion.hpp"
#include "tests/client/rows.hpp"
#include "village/results.hpp"

namespace lw::test {
namespace {

using draw::real;
using draw::Vec;
using ui::Phase;

constexpr float reaction_seconds = 0.7F;
constexpr int wobble_pixels = 20;
constexpr int moves_between_slips = 9;
constexpr float patience_seconds = 120;
constexpr int palm = 2;
constexpr float ruler_unit = 28;

class Hand {
 public:
  Hand(Stage& stage, std::uint32_t seed) : stage(stage), random_(Random::seeded(seed)) {}

  /// Makes one move after another until the game ends, or until `is_done`.
  void repeat(const std::function<void()>& move, const std::function<bool()>& is_done = {}) {
    while (!stage.result() && stage.seconds() < patience_seconds && !(is_done && is_done())) {
      move();
      stage.wait(0);
    }
  }

  void tap(Vec point) {
    stage.wait(reaction_seconds);
    stage.tap(wobbled(point));
  }

  void press(const std::string& word_key) {
    stage.wait(reaction_seconds);
    stage.press(word_key);
  }

  /// Moves to each point that `next` gives, until it gives none.
  void stroke(Vec start, const std::function<std::optional<Vec>()>& next) {
    stage.wait(reaction_seconds);
    Vec finger = wobbled(start);
    stage.touch(Phase::down, finger);
    for (std::optional<Vec> point; stage.seconds() < patience_seconds && (point = next());) {
      if (++moves_ % moves_between_slips == 0) {
        stage.touch(Phase::up, finger);
        stage.touch(Phase::down, finger);
      }
      finger = wobbled(*point);
      stage.touch(Phase::move, finger);
      stage.wait(0);
    }
    stage.touch(Phase::up, finger);
  }

  void drag(const std::vector<Vec>& points) {
    std::size_t index = 0;
    stroke(points.front(),
           [&] { return ++index < points.size() ? std::optional(points[index]) : std::nullopt; });
  }

  Stage& stage;

 private:
  Vec wobbled(Vec point) {
    const float bearing = real(random_.between(0, 359));
    return point + Vec::at_bearing(bearing, real(random_.between(0, wobble_pixels)));
  }

  Random random_;
  int moves_ = 0;
};

bool says(const Stage& stage, const std::string& words) {
  return stage.instruction().find(words) != std::string::npos;
}

int number_in(const std::string& text) {
  return std::stoi(text.substr(text.find_first_of("0123456789")));
}

void fell(Hand& hand) {
  hand.repeat([&] {
    if (const auto mark = hand.stage.find("fell-mark")) {
      hand.tap(mark->at);
    }
  });
}

std::vector<int> marks_of(const Stage& stage, const std::string& sprite) {
  std::vector<int> marks;
  const float unit = stage.at({ruler_unit, 0}).x - stage.at({}).x;
  for (const DrawnSprite& drawn : stage.find_all(sprite)) {
    marks.push_back(6 + draw::rounded((drawn.at.x - stage.at({}).x) / unit));
  }
  return marks;
}

/// Taps where a mark is missing, until all are there.
void set_marks(Hand& hand, const std::string& sprite, const std::vector<int>& wanted) {
  const auto missing = [&] {
    return first_in(wanted,
                    [&](int mark) { return !contains(marks_of(hand.stage, sprite), mark); });
  };
  hand.repeat(
      [&] {
        hand.tap(hand.stage.at({ruler_unit * real(*missing() - 6), 50}));
      },
      [&] { return missing() == nullptr; });
}

void saw(Hand& hand) {
  std::vector<int> cuts;
  const std::string order = hand.stage.game().status(ui::Words("en")).render().html;
  for (std::size_t at = order.find("long-"); at != std::string::npos;
       at = order.find("long-", at + 1)) {
    cuts.push_back((cuts.empty() ? 0 : cuts.back()) + number_in(order.substr(at)));
  }
  cuts.pop_back();
  set_marks(hand, "saw-marker", cuts);
  hand.press("saw.start");
  float down = 0;
  hand.stroke(hand.stage.at({}), [&] {
    down += 0.2F;
    return hand.stage.result() ? std::nullopt
                               : std::optional(hand.stage.at({0, 50 * draw::wave(down, 1.6F)}));
  });
}

void mill(Hand& hand) {
  const Vec hub = hand.stage.find("mill-stone").value().at;
  const float radius = 90 * hand.stage.find("mill-stone")->scale;
  hand.repeat([&] {
    float bearing = 0;
    const float turn = says(hand.stage, "Too much") ? -20 : 30;
    hand.stroke(hub + Vec::at_bearing(0, radius), [&] {
      return says(hand.stage, "Just right")
                 ? std::nullopt
                 : std::optional(hub + Vec::at_bearing(bearing += turn, radius));
    });
    hand.press("mill.bake");
  });
}

void plant(Hand& hand) {
  Stage& stage = hand.stage;
  hand.repeat([&] { hand.tap(stage.at({55, 88})); }, [&] { return says(stage, "upright"); });
  const auto straighten = [&] {
    const float lean = 230 * std::tan(draw::radians(stage.find("plant-sapling").value().turn));
    hand.drag({stage.at({55 + lean, -70}), stage.at({55 + lean / 2, -70}), stage.at({55, -70})});
  };
  hand.repeat(straighten, [&] { return !says(stage, "upright"); });
  hand.repeat([&] { hand.drag(std::vector(16, stage.at({138, 26}))); });
}

void bridge(Hand& hand) {
  const village::Crossing seen{.nests = marks_of(hand.stage, "bridge-nest")};
  set_marks(hand, "bridge-pier", village::sturdy_piers(seen));
  hand.press("bridge.build");
  hand.repeat([] {});
}

void furnish(Hand& hand) {
  Stage& stage = hand.stage;
  const auto arrow = [&] { return stage.find("trace-start"); };
  const auto trace = [&] {
    if (arrow()) {
      hand.stroke(arrow()->at, [&] {
        return arrow() && stage.find("trace-crayon") ? std::optional(arrow()->at) : std::nullopt;
      });
    }
  };
  hand.repeat(trace, [&] { return says(stage, "Where"); });
  hand.repeat([&] { hand.tap(stage.at({38, -20})); });
}

void fish(Hand& hand) {
  Stage& stage = hand.stage;
  hand.repeat([&] {
    if (says(stage, "Tap the water") ||
        stage.find("fish-float").value().at.y > stage.at({0, -15}).y) {
      hand.tap(stage.at({90, 20}));
      stage.wait(reaction_seconds);
    }
  });
}

void care(Hand& hand) {
  Stage& stage = hand.stage;
  const std::map<std::string, Vec> targets{
      {"hay", {-100, 30}}, {"water", {-100, 110}}, {"pat", {-86, -12}}, {"shears", {}}};
  const auto& want =
      *first_in(targets, [&](const auto& each) { return stage.find("icon-" + each.first); });
  hand.press("care." + want.first);
  float rub = 20;
  hand.repeat([&] {
    hand.stroke(stage.at({110, 215}), [&]() -> std::optional<Vec> {
      if (stage.result()) {
        return std::nullopt;
      }
      rub = -rub;
      return want.first == "shears" ? stage.find("care-tuft").value().at
                                    : stage.at(want.second + Vec{want.first == "pat" ? rub : 0, 0});
    });
  });
}

void together(Hand& hand) {
  Stage& stage = hand.stage;
  hand.repeat([&] {
    const Vec grip = stage.find("pull-grip").value().at;
    const bool is_saw = stage.find("great-log-saw").has_value();
    const float outwards = grip.x < stage.at({}).x ? -1 : 1;
    const Vec pull = stage.at(is_saw ? Vec{outwards * 85, 0} : Vec{0, 110}) - stage.at({});
    int step = 0;
    hand.stroke(grip, [&]() -> std::optional<Vec> {
      constexpr int steps = 4;
      return ++step > steps ? std::nullopt : std::optional(grip + pull * real(step) / steps);
    });
  });
}

/// Reads the number, and takes the largest scoop that still fits.
void measure(Hand& hand) {
  Stage& stage = hand.stage;
  hand.repeat([&] {
    const std::string instruction = stage.instruction();
    if (!instruction.starts_with("Fill")) {
      return;
    }
    for (const int size :
         village::scoops_for(std::stoi(instruction.substr(instruction.rfind(' '))))) {
      hand.tap(stage.at({size == 1 ? -115.0F : size == 2 ? 0.0F : 115.0F, 190}));
    }
  });
}

/// Works each row out from what it shows, or remembers it.
void pattern(Hand& hand) {
  Stage& stage = hand.stage;
  std::string last_whole_row;
  hand.repeat([&] {
    const std::string row = row_on(stage);
    if (row.find('?') == std::string::npos) {
      last_whole_row = row;
      return;
    }
    const bool is_covered = row.find_first_not_of('?') == std::string::npos;
    const std::string whole = is_covered ? last_whole_row : *ways_to_complete(row).begin();
    for (std::size_t place = 0; place < row.size(); ++place) {
      if (row[place] == '?') {
        hand.tap(dish_on(stage, whole.at(place)));
      }
    }
    stage.wait(reaction_seconds);
  });
}

}  // namespace

void play_clumsily(const std::string& game, Stage& stage, std::uint32_t seed) {
  static const std::map<std::string, void (*)(Hand&)> players{
      {"fell", fell},         {"saw", saw},         {"mill", mill},      {"plant", plant},
      {"bridge", bridge},     {"furnish", furnish}, {"fish", fish},      {"care", care},
      {"together", together}, {"measure", measure}, {"pattern", pattern}};
  Hand hand(stage, seed);
  stage.touch(Phase::down, stage.at({175, 240}), palm);
  players.at(game)(hand);
}

}  // namespace lw::test
