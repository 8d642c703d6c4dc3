#include "client/village/dolls_house.hpp"

#include "client/draw/motion.hpp"
#include "client/village/sprites.hpp"
#include "village/day.hpp"
#include "village/housing.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr std::array<float, 4> columns{-126, -44, 38, 120};
constexpr std::array<float, 2> floors{170, 20};
constexpr float wall_height = 104;
constexpr Vec middle_above_floor{0, -36};
constexpr float attic_floor = -130;
constexpr float attic_bed_spacing = 84;
constexpr float backdrop_width = 1600;
constexpr float person_scale = 1.25F;
/// How long a resident stays with one piece before going to the next.
constexpr float visit_seconds = 7;

Vec floor_of(int spot) {
  return {nth(columns, spot % length(columns)), nth(floors, spot / length(columns))};
}

Vec origin_of(const std::string& piece, int spot) {
  return floor_of(spot) - Vec{0, find_furniture(piece)->hangs ? wall_height : 0};
}

bool is_free(const Building& house, const std::string& piece, int spot) {
  return free_spot_for(house, piece, spot) == spot;
}

template <class Test>
int nearest_of(Vec point, Test counts) {
  const auto remoteness = [&](int spot) {
    return distance(floor_of(spot) + middle_above_floor * 2, point);
  };
  std::optional<int> best;
  for (int spot = 0; spot < Furnishing::spots; ++spot) {
    if (counts(spot) && (!best || remoteness(spot) < remoteness(*best))) {
      best = spot;
    }
  }
  return best.value_or(0);
}

void draw_sleeper(Canvas& canvas, const std::string& look, Vec bed) {
  canvas.sprite(look, {.at = bed + Vec{12, -36}, .scale = 0.85F, .turn = -90});
  canvas.sprite("home-quilt", {.at = bed});
  canvas.sprite("icon-sleep", {.at = bed + Vec{-10, -68}, .scale = 0.5F});
}

/// `arrived` runs from 0 to 1 as they step up to the piece.
void draw_user(Canvas& canvas, const std::string& look, const Furnishing& used, float arrived,
               float seconds) {
  static const std::map<std::string, std::string> thoughts{{"stove", "icon-bread"},
                                                           {"table", "icon-tea"},
                                                           {"window", "icon-sun"},
                                                           {"candle", "icon-star"},
                                                           {"flowers", "icon-heart"}};
  const Vec floor = floor_of(used.spot);
  const Canvas::Scope appearing(canvas, Pose{.alpha = progress(arrived, 0, 0.5F)});
  if (used.piece == "bed") {
    draw_sleeper(canvas, look, floor);
    return;
  }
  const bool sits = used.piece == "chair" || used.piece == "blanket";

  const Vec feet = floor + (sits ? Vec{0, -10} : Vec{mix(50.0F, 28.0F, arrived), 4});
  const Vec sway{0, -1.5F * std::abs(wave(seconds, 1.6F))};
  canvas.sprite(look, {.at = feet + sway, .scale = sits ? 1 : person_scale});
  const auto thought = thoughts.find(used.piece);
  if (thought == thoughts.end()) {
    canvas.sprite("home-book", {.at = feet + sway + Vec{0, -17}});
  } else {
    const Vec tip = feet + Vec{8, -72};
    canvas.sprite("bubble", {.at = tip});
    canvas.sprite(thought->second, {.at = tip + Vec{0, -26}, .scale = 0.52F});
  }
}

Vec attic_bed(const Building& house, int index) {
  return {attic_bed_spacing * (real(index) - real(house.beds - 1) / 2), attic_floor};
}

void draw_residents(Canvas& canvas, const World& world, const Building& house,
                    const std::string& admired, float seconds) {
  const std::vector<const Villager*> residents = residents_of(world, house);
  const int pieces = length(house.furniture);
  const Furnishing* favourite = find_by(house.furniture, &Furnishing::piece, admired);
  const int turn = favourite == nullptr ? static_cast<int>(seconds / visit_seconds)
                                        : static_cast<int>(favourite - house.furniture.data());
  const float arrived = favourite == nullptr && seconds > 0
                            ? ease(progress(cycle(seconds, visit_seconds), 0, 0.1F))
                            : 1;
  for (int index = 0; index < length(residents); ++index) {
    const std::string& look = plan_of(world, *nth(residents, index)).look;
    const Furnishing* spare_bed = find_by(house.furniture, &Furnishing::piece, "bed");
    if (is_night(world) && favourite == nullptr && (index < house.beds || spare_bed != nullptr)) {
      draw_sleeper(canvas, look,
                   index < house.beds ? attic_bed(house, index) : floor_of(spare_bed->spot));
    } else if (index < pieces) {
      draw_user(canvas, look, nth(house.furniture, (turn + index) % pieces), arrived,
                seconds + real(index));
    } else {
      // With nothing to use, they wait upstairs by their beds.
      canvas.sprite(look + "-waving",
                    {.at = attic_bed(house, index % std::max(1, house.beds)) + Vec{22, 4}});
    }
  }
}

void draw_free_spots(Canvas& canvas, const Building& house, const HouseView& view) {
  constexpr Vec marker{62, 58};
  for (int spot = 0; spot < Furnishing::spots; ++spot) {
    if (is_free(house, view.placing, spot)) {
      Outline frame =
          rounded_rectangle(Rect::around(middle_of_spot(view.placing, spot), marker), 16);
      canvas.fill(frame, palette::plaster.light, 0.55F);
      frame.push_back(frame.front());
      canvas.stroke(frame, palette::sun.shade, 3);
    }
  }
  canvas.sprite(sprite_of_piece(view.placing),
                {.at = origin_of(view.placing, view.spot), .alpha = 0.9F});
}

}  // namespace

void draw_dolls_house(Canvas& canvas, const World& world, const Building& house,
                      const HouseView& view, float seconds) {
  canvas.sprite("home-backdrop");
  // On a wide screen the house stands to one side, and the garden has to go on.
  canvas.sprite("home-backdrop", {.at = {backdrop_width - 1, 0}, .flip = true});
  if (is_night(world)) {
    canvas.fill(rectangle(Rect::around({}, Vec{4, 2} * backdrop_width)), palette::night, 0.45F);
  }
  canvas.sprite("home-shell");
  canvas.sprite("home-roof-" + house.roof);
  for (int bed = 0; bed < std::min(house.beds, 3); ++bed) {
    canvas.sprite(sprite_of_piece("bed"), {.at = attic_bed(house, bed)});
  }
  for (const auto& [piece, spot] : house.furniture) {
    if (piece != view.placing) {
      canvas.sprite(sprite_of_piece(piece), {.at = origin_of(piece, spot)});
    }
  }
  if (view.placing.empty()) {
    draw_residents(canvas, world, house, view.admired, seconds);
  } else {
    draw_free_spots(canvas, house, view);
  }
}

Vec middle_of_spot(const std::string& piece, int spot) {
  return origin_of(piece, spot) + (find_furniture(piece)->hangs ? Vec{} : middle_above_floor);
}

int nearest_spot(Vec point) {
  return nearest_of(point, [](int /*spot*/) { return true; });
}

int nearest_free_spot(const Building& house, const std::string& piece, Vec point) {
  return nearest_of(point, [&](int spot) { return is_free(house, piece, spot); });
}

int next_free_spot(const Building& house, const std::string& piece, int spot, int direction) {
  for (int steps = 1; steps < Furnishing::spots; ++steps) {
    const int next = (spot + direction * steps + Furnishing::spots) % Furnishing::spots;
    if (is_free(house, piece, next)) {
      return next;
    }
  }
  return spot;
}

}  // namespace lw::village
