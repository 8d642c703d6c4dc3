// Work for two: each pulls a grip on their own side, and sees the partner's half move with theirs.
#include <array>
#include <utility>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

/// One project's picture. Points are those of the left side, and the right side is their mirror.
struct Scene {
  std::string_view project;
  /// Where a half starts and ends up.
  Vec from;
  Vec to;
  /// Where the rope is tied to a half. A saw has no rope, and is held by its handles.
  std::optional<Vec> eye;
  /// One pull.
  Vec stroke;
};

constexpr std::array scenes{
    Scene{"great-log", {-104, 20}, {-104, 170}, std::nullopt, {-62, 0}},
    Scene{"barn", {0, 205}, {0, 10}, Vec{-60, -70}, {0, 90}},
    Scene{"circus-tent", {0, 205}, {0, 10}, Vec{-60, -70}, {0, 90}},
    Scene{"greenhouse", {0, 205}, {0, 10}, Vec{-60, -70}, {0, 90}},
    Scene{"net", {0, 130}, {0, -70}, Vec{-60, 0}, {-20, 84}},
};

constexpr Vec feet{-138, 215};
constexpr Vec arm_root{4, -100};
constexpr Vec pulley{-60, -190};
constexpr Vec rope_grip{-76, 76};
constexpr Vec log_end{0, 120};
constexpr Vec ridge{0, -130};
constexpr float grip_radius = 120;
/// The share of a stroke that counts as a whole one.
constexpr float far_enough = 0.8F;
constexpr float return_per_second = 3;
constexpr float lift_per_second = 3;

struct Arms {
  Colour sleeve;
  Colour skin;
};
constexpr Arms builders_arms{0x86B3DE, 0xD99A68};
constexpr Arms keepers_arms{palette::plaster.light, 0xFBD5B5};

/// The builder is on the left.
Vec on_side_of(Role role, Vec left) {
  return role == Role::builder ? left : Vec{-left.x, left.y};
}

/// A project without a picture of its own is shown as the barn is.
const Scene& scene_for(const std::string& project) {
  const Scene* scene = find_by(scenes, &Scene::project, project);
  return scene == nullptr ? scenes[1] : *scene;
}

class TogetherGame final : public MiniGame {
 public:
  explicit TogetherGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        share_(decode<ShareProject>(this->setup().action.arguments())),
        scene_(scene_for(share_.project)),
        me_(this->setup().role),
        partner_(partner_of(me_)) {
    see(this->setup().world);
    for (auto& [role, side] : sides_) {
      side.shown = real(side.pulls);
    }
  }

  void see(const World& world) override {
    const Project* project = find_by(world.projects, &Project::id, share_.project);
    for (const Role role : {me_, partner_}) {
      const int pulls = project == nullptr ? 0 : value_or_zero(project->pulls, role);
      sides_[role].pulls = std::max(sides_[role].pulls, pulls);
    }
    is_partner_here_ = world.players.at(partner_).task == ShareProject::action_type &&
                       contains(world.present, partner_);
    has_partner_been_here_ = has_partner_been_here_ || is_partner_here_;
  }

  std::string instruction(const ui::Words& words) const override {
    if (is_all_done()) {
      return words("together.done");
    }
    if (is_finished()) {
      return words("together.waits_for." + name_of(partner_));
    }
    return words(scene_.eye ? "together.pull_rope" : "together.pull_saw");
  }

  ui::Node status(const ui::Words& words) const override {
    constexpr int hundred = 100;
    ui::Node both = ui::box("slots halves-done");
    for (const auto& [role, side] : sides_) {
      both.add(ui::portrait(role, "icon"));
      both.add(
          ui::progress_bar(hundred * side.pulls / rules().pulls, words("role." + name_of(role))));
    }
    return both;
  }

 private:
  struct Side {
    int pulls = 0;
    /// Follows `pulls` smoothly.
    float shown = 0;
    /// How far the grip is through its stroke, from 0 to 1.
    float reach = 0;
  };

  Vec stage_size() const override { return {400, 600}; }
  /// Whoever is done first stays to watch the other finish.
  bool lingers() const override { return is_partner_here_ && !is_all_done(); }

  bool is_all_done() const {
    return !any_in(sides_, [](const auto& side) { return side.second.pulls < rules().pulls; });
  }

  Vec half_of(Role role) const {
    return on_side_of(role,
                      mix(scene_.from, scene_.to, sides_.at(role).shown / real(rules().pulls)));
  }

  /// A saw is one piece, so each pull moves it away from the other.
  Vec grip_of(Role role) const {
    const auto pulled = [&](Role by) {
      return on_side_of(by, scene_.stroke) * sides_.at(by).reach;
    };
    return scene_.eye ? on_side_of(role, rope_grip) + pulled(role)
                      : half_of(role) + pulled(me_) + pulled(partner_);
  }

  void touch(const ui::Pointer& pointer) override {
    if (!follow_finger(pointer, distance(pointer.at(), grip_of(me_)) <= grip_radius)) {
      return;
    }
    const Vec stroke = on_side_of(me_, scene_.stroke);
    const float along =
        (pointer.x * stroke.x + pointer.y * stroke.y) / stroke.length() / stroke.length();
    float& reach = sides_[me_].reach;
    // A finger that slipped goes on where it was, and one that goes back begins a new pull.
    start_ = pointer.phase == ui::Phase::down ? along - reach : std::min(start_, along);
    if (pointer.phase == ui::Phase::down || along < furthest_ - far_enough / 2) {
      start_ = is_spent_ ? along : start_;
      is_spent_ = false;
    }
    furthest_ = is_spent_ ? std::max(furthest_, along) : along;
    reach = std::min(1.0F, along - start_);
    if (!is_spent_ && reach >= far_enough) {
      is_spent_ = true;
      pull();
    }
  }

  void press_key(const ui::Key& key) override {
    if (key.is_down && key.is_action_key() && sides_[me_].reach == 0) {
      sides_[me_].reach = 1;
      pull();
    }
  }

  void pull() {
    const int pulls = ++sides_[me_].pulls;
    if (pulls < rules().pulls) {
      tell_progress(make_action(PullAtProject{share_.project, pulls}));
    } else {
      finish(make_action(share_));
    }
    if (!scene_.eye) {
      particles().add({.sprite = "saw-dust", .from = half_of(me_), .count = 6, .fan = 140});
    }
  }

  void step(float elapsed) override {
    for (auto& [role, side] : sides_) {
      side.shown = std::min(real(side.pulls), side.shown + lift_per_second * elapsed);
      if (role == partner_) {
        side.reach = arch(cycle(side.shown, 1));
      } else if (!is_held()) {
        side.reach = std::max(0.0F, side.reach - return_per_second * elapsed);
      }
    }
    if (is_all_done() && !std::exchange(has_sparkled_, true)) {
      sparkle({0, 0});
    }
  }

  void draw_scene(Canvas& canvas) const override {
    const std::string name(scene_.project);
    canvas.sprite(name + "-backdrop");
    scene_.eye ? draw_hoist(canvas, name) : draw_saw(canvas);
    for (const auto& [role, side] : sides_) {
      draw_puller(canvas, role);
    }
    if (!is_finished()) {
      const Vec stroke = on_side_of(me_, scene_.stroke);
      const float nudge = 0.85F + 0.1F * wave(ambient_seconds(), 1.5F);
      canvas.sprite("pull-arrow", {.at = grip_of(me_) + stroke * (nudge - sides_.at(me_).reach),
                                   .turn = stroke.bearing(),
                                   .alpha = 1 - std::max(skill(), sides_.at(me_).reach)});
      canvas.sprite("pull-grip", {.at = grip_of(me_)});
    }
  }

  void draw_saw(Canvas& canvas) const {
    const Vec left = grip_of(Role::builder);
    const Vec right = grip_of(Role::keeper);
    canvas.sprite("great-log-saw",
                  {.at = mix(left, right, 0.5F), .turn = (right - left).bearing() - full_turn / 4});
    const float rolled = is_all_done() ? progress(seconds_since_finish(), 0.3F, 1.2F) : 0;
    canvas.sprite("great-log-slice",
                  {.at = log_end + Vec{0, 26 * ease(rolled)}, .turn = 20 * rolled});
  }

  void draw_hoist(Canvas& canvas, const std::string& name) const {
    for (const auto& [role, side] : sides_) {
      const Vec tied_at = half_of(role) + on_side_of(role, scene_.eye.value_or(Vec{}));
      canvas.stroke({tied_at, on_side_of(role, pulley), grip_of(role)}, palette::wood.shade, 5);
      canvas.sprite(name + "-half", {.at = half_of(role), .flip = role == Role::keeper});
    }
    if (name == "net") {
      canvas.sprite("net-water-front");
    } else if (is_all_done()) {
      canvas.sprite("barn-wreath", {.at = ridge});
    }
  }

  /// A partner who is elsewhere is pale, and holds their side all the same.
  void draw_puller(Canvas& canvas, Role role) const {
    constexpr float elsewhere_alpha = 0.4F;
    const bool is_here = role == me_ || has_partner_been_here_;
    const Canvas::Scope fading(canvas, Pose{.alpha = is_here ? 1 : elsewhere_alpha});
    const Arms& arms = role == Role::builder ? builders_arms : keepers_arms;
    const Vec hop = is_all_done() ? cheer() : Vec{};
    const Vec stands = on_side_of(role, feet) + hop;
    canvas.sprite("pull-" + name_of(role), {.at = stands, .flip = role == Role::keeper});
    const Outline arm{stands + on_side_of(role, arm_root), grip_of(role)};
    canvas.stroke(arm, palette::plaster.shade, 17);
    canvas.stroke(arm, arms.sleeve, 14);
    canvas.fill(ellipse(grip_of(role), {10, 10}), arms.skin);
  }

  Ghost ghost(float time) const override {
    constexpr float seconds_per_pull = 1.8F;
    const float share = cycle(time, seconds_per_pull);
    const float pulled = ease(progress(share, 0.15F, 0.7F));
    return {grip_of(me_) + on_side_of(me_, scene_.stroke) * pulled, share < 0.75F};
  }

  ShareProject share_;
  const Scene& scene_;
  Role me_;
  Role partner_;
  std::map<Role, Side> sides_;
  bool is_partner_here_ = false;
  bool has_partner_been_here_ = false;
  bool has_sparkled_ = false;
  /// Where the finger began this pull and how far it has come, in strokes.
  float start_ = 0;
  float furthest_ = 0;
  /// This pull has been counted.
  bool is_spent_ = false;
};

}  // namespace

std::unique_ptr<MiniGame> make_together_game(MiniGameSetup setup) {
  return std::make_unique<TogetherGame>(std::move(setup));
}

}  // namespace lw::village
