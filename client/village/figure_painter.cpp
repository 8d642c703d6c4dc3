#include "client/village/figure_painter.hpp"

#include <array>

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/sprites.hpp"
#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/housing.hpp"
#include "village/villagers.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float sway_degrees = 2;
constexpr float sway_seconds = 4;
constexpr float sail_seconds = 14;
constexpr float smoke_seconds = 3;
/// Trees come in a few sizes, because the painter keeps a picture of each.
constexpr float size_step = 0.05F;
constexpr float sizes_each_way = 2;

// Points within the sprites.
constexpr Vec sail_hub{0, -108};
constexpr std::array<Vec, 3> loaf_spots{{{0, -41}, {-13, -35}, {13, -35}}};
constexpr std::array<float, 4> furrows{-18, -1, 16, 33};
constexpr Vec jetty_origin{-40, -26};
constexpr Vec sign_board{0, -52};
constexpr Vec swing_pivot{-38, -78};
constexpr Vec swing_seat{0, 66};
constexpr Vec boat_seat{-12, -2};
constexpr Vec wheel_axle{0, -56};
constexpr Vec thatched_chimney{-28, -112};
constexpr Vec tiled_chimney{28, -125};

/// From 0 to 1. Gusts cross the land from west to east, and between them the trees stand still,
/// which is also far quicker to paint.
float gust_at(Vec place, float seconds) {
  constexpr float seconds_apart = 24;
  constexpr float pixels_apart = 1400;
  constexpr float windy_share = 0.2F;
  const float phase = cycle(seconds, seconds_apart, -(place.x + place.y / 2) / pixels_apart);
  return phase < windy_share ? arch(phase / windy_share) : 0;
}

}  // namespace

void FigurePainter::paint(const Figure& figure, bool is_waving) const {
  if (figure.thing.walks()) {
    paint_walker(figure, is_waving);
  } else if (figure.thing.kind == ThingKind::project) {
    paint_project(figure);
  } else if (figure.thing.kind == ThingKind::region) {
    paint_sign(
        figure,
        "icon-" + find_by(scenario_of(world_).regions, &RegionPlan::at, figure.thing.at)->id);
  } else if (figure.thing.kind == ThingKind::station) {
    const Canvas::Scope facing(canvas_, Pose{.flip = figure.faces_right});
    paint_stepping(figure, figure.sprite, 0);
  } else if (figure.sprite == "project-sign") {
    paint_sign(figure, "icon-bridge");
  } else if (figure.thing.kind == ThingKind::bridge) {
    canvas_.sprite("bridge-front-rail", {.at = centre_of(figure.thing.at) - figure.foot});
  } else if (figure.thing.kind == ThingKind::tree) {
    paint_tree(figure);
  } else if (figure.thing.kind == ThingKind::plot) {
    paint_plot(figure);
  } else if (figure.thing.kind == ThingKind::building) {
    paint_building(figure);
  } else {
    canvas_.sprite(figure.sprite);
  }
}

void FigurePainter::paint_tree(const Figure& figure) const {
  const float phase = phase_of(figure);
  const float size = 1 + size_step * real(rounded(sizes_each_way * (2 * phase - 1)));
  const float gust = gust_at(figure.foot, seconds_);
  Pose pose{.scale = size,
            .turn = gust > 0 ? gust * sway_degrees * wave(seconds_, sway_seconds, 7 * phase) : 0};
  if (figure.sprite == "stump") {
    pose = {};
  } else if (figure.sprite == "sapling") {
    const float grown = growth(*find_by(world_.trees, &Tree::at, figure.thing.at));
    pose.scale = size_step * real(rounded(mix(0.85F, 1.35F, grown) / size_step));
  }
  canvas_.sprite(figure.sprite, pose);
}

void FigurePainter::paint_plot(const Figure& figure) const {
  constexpr float stalk_offset = 17;
  const Plot& plot = *find_by(world_.plots, &Plot::at, figure.thing.at);
  const Vec middle{0, -figure.size.y / 2};
  canvas_.sprite(plot.stage == PlotStage::growing ? "plot-wet" : "plot-dry", {.at = middle});
  if (plot.stage == PlotStage::sown) {
    canvas_.sprite(figure.sprite, {.at = middle});
  }
  if (plot.stage != PlotStage::growing && plot.stage != PlotStage::ripe) {
    return;
  }
  float stagger = 3;
  for (const float furrow : furrows) {
    stagger = -stagger;
    for (const float x : {-stalk_offset, stalk_offset}) {
      // The breeze runs across the field as one wave.
      const float breeze = wave(seconds_, sway_seconds, -(figure.foot.x + x + furrow) / 300);
      canvas_.sprite(figure.sprite, {.at = middle + Vec{x + stagger, furrow},
                                     .scale = plot.stage == PlotStage::ripe ? 1.05F : 0.8F,
                                     .turn = 2 * breeze});
    }
  }
}

void FigurePainter::paint_building(const Figure& figure) const {
  const Building& building = *find_by(world_.buildings, &Building::at, figure.thing.at);
  canvas_.sprite(figure.sprite,
                 {.at = building.kind == BuildingKind::jetty ? jetty_origin : Vec{}});
  if (building.kind == BuildingKind::pile) {
    paint_pile();
  } else if (building.kind == BuildingKind::mill) {
    const float turn = full_turn * cycle(seconds_, sail_seconds, 0.06F);
    canvas_.sprite("windmill-sails", {.at = sail_hub, .turn = turn});
  } else if (building.kind == BuildingKind::basket) {
    int spot = 0;
    for (const auto& [food, count] : world_.basket) {
      for (int piece = 0; piece < count && spot < length(loaf_spots); ++piece) {
        canvas_.sprite(sprite_of_good(food), {.at = nth(loaf_spots, spot++), .scale = 0.45F});
      }
    }
    canvas_.sprite("food-stall-front");
  } else if (building.kind == BuildingKind::table) {
    paint_dishes();
  } else if (is_lived_in(world_, building) && !is_cold(world_, building)) {
    paint_smoke(building.roof == "thatch" ? thatched_chimney : tiled_chimney, phase_of(figure));
  }
}

void FigurePainter::paint_pile() const {
  constexpr float spacing = 17;
  constexpr int goods_per_layer = 7;
  Goods pile = world_.pile;
  std::erase_if(pile, [](const auto& heap) { return heap.second == 0; });
  float x = -spacing * real(length(pile) - 1) / 2;
  for (const auto& [good, count] : pile) {
    for (int layer = 0; layer * goods_per_layer < std::min(count, rules().work.pile_limit);
         ++layer) {
      canvas_.sprite(sprite_of_good(good), {.at = {x, -22 - 12 * real(layer)}, .scale = 0.6F});
    }
    x += spacing;
  }
}

void FigurePainter::paint_dishes() const {
  constexpr Vec first_plate{0, -36};
  constexpr float spacing = 26;
  const std::vector<std::string>& dishes = dishes_on_show(world_);
  float x = -spacing * real(length(dishes) - 1) / 2;
  for (const std::string& dish : dishes) {
    canvas_.sprite("icon-" + dish, {.at = first_plate + Vec{x, 0}, .scale = 0.55F});
    x += spacing;
  }
}

void FigurePainter::paint_marked_out(const Figure& figure, const Project& project) const {
  constexpr Vec behind_the_sign{-10, -34};
  if (rules_of(project).is_hidden) {
    canvas_.sprite(figure.sprite);
    const float glint = std::max(0.0F, wave(seconds_, sway_seconds, phase_of(figure)));
    canvas_.sprite("sparkle", {.at = {8, -24}, .alpha = glint});
    return;
  }
  if (project.id == "great-log") {
    canvas_.sprite("great-log-site", {.at = behind_the_sign});
  }
  paint_sign(figure, sprite_of_topic(project.id));
  paint_halves(project);
}

/// A portrait on each side of the sign, with a ring that fills as that half gets done.
void FigurePainter::paint_halves(const Project& project) const {
  constexpr float radius = 18;
  Vec at{-44, -34};
  for (const auto& [role, costs] : rules_of(project).halves) {
    const float done = progress(real(value_or_zero(project.pulls, role)), 0, real(rules().pulls));
    canvas_.fill(ellipse(at, {radius + 3, radius + 3}), palette::plaster.light);
    canvas_.sprite("portrait-" + name_of(role), {.at = at, .scale = 0.48F});
    if (done > 0) {
      canvas_.stroke(arc(at, radius, 0, full_turn * done), palette::leaf.base, 5);
    }
    canvas_.sprite("icon-done",
                   {.at = at + Vec{13, -14}, .scale = 0.4F, .alpha = done == 1 ? 1.0F : 0});
    at.x = -at.x;
  }
}

void FigurePainter::paint_sign(const Figure& figure, const std::string& icon) const {
  canvas_.sprite(figure.sprite);
  canvas_.sprite(icon, {.at = sign_board, .scale = 0.65F});
}

void FigurePainter::paint_project(const Figure& figure) const {
  const Project& project = *find_by(world_.projects, &Project::at, figure.thing.at);
  const Effect effect = rules_of(project).effect;
  if (!project.is_built) {
    paint_marked_out(figure, project);
  } else if (project.id == "water-wheel") {
    canvas_.sprite("water-wheel-frame");
    canvas_.sprite("water-wheel-rotor",
                   {.at = wheel_axle, .turn = full_turn * cycle(seconds_, sail_seconds)});
  } else if (effect == Effect::play) {
    const Villager* child = on_the_swing(world_);
    canvas_.sprite("playground-frame");
    const Canvas::Scope swinging(
        canvas_,
        Pose{.at = swing_pivot, .turn = (child == nullptr ? 1.5F : 13) * wave(seconds_, 2.2F)});
    canvas_.sprite("playground-swing");
    if (child != nullptr) {
      canvas_.sprite(plan_of(world_, *child).look + "-waving", {.at = swing_seat, .scale = 0.85F});
    }
  } else if (effect == Effect::sailing) {
    const Canvas::Scope rocking(canvas_, Pose{.turn = 2 * wave(seconds_, sway_seconds)});
    canvas_.sprite(figure.sprite);
    if (const Villager* sailor = first_in(world_.villagers, is_aboard)) {
      canvas_.sprite(plan_of(world_, *sailor).look, {.at = boat_seat, .scale = 0.9F});
      canvas_.sprite("sail-boat-front");
    }
  } else {
    const bool is_busy = effect == Effect::privacy &&
                         any_in(world_.villagers,
                                [](const Villager& each) { return each.is_doing(Errand::toilet); });
    canvas_.sprite(is_busy ? "outhouse-busy" : figure.sprite);
  }
}

void FigurePainter::paint_smoke(Vec chimney, float phase) const {
  constexpr int puffs = 3;
  constexpr Vec drift{22, -46};
  for (int puff = 0; puff < puffs; ++puff) {
    const float age = cycle(seconds_, smoke_seconds, phase + real(puff) / puffs);
    canvas_.sprite("smoke-puff", {.at = chimney + Vec{drift.x * age * age, drift.y * age},
                                  .scale = mix(0.5F, 1.0F, age),
                                  .alpha = 0.85F * arch(std::sqrt(age))});
  }
}

float FigurePainter::phase_of(const Figure& figure) const {
  const Thing& thing = figure.thing;
  return scatter(world_.seed, thing.at.x + length(thing.id),
                 thing.at.y + (thing.walks() ? thing.id.front() : 0));
}

}  // namespace lw::village
