#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/draw/canvas.hpp"
#include "client/draw/particles.hpp"
#include "client/ui/input.hpp"
#include "client/ui/node.hpp"
#include "client/ui/words.hpp"
#include "core/action.hpp"
#include "village/world.hpp"

namespace lw::village {

struct MiniGameSetup {
  /// The offered action. The game fills in what the player really did.
  Action action;
  /// How often this player has done it before. Help fades as this grows.
  int practice = 0;
  /// Makes one go differ from the next.
  std::uint32_t variety = 0;
  /// Misses carried over from the goes before, so that help comes even in a game with few tries.
  int misses = 0;
  Role role = Role::builder;
  std::string language = "en";
  /// The village as it was when the game opened.
  World world;
};

/// A scene that fills the screen and ends in one action. It runs on this device, and leaving
/// it costs nothing. Positions are stage coordinates, with 0,0 in the middle of the screen.
class MiniGame {
 public:
  static constexpr int misses_before_help = 3;

  explicit MiniGame(MiniGameSetup setup) : setup_(std::move(setup)) {}
  virtual ~MiniGame() = default;

  /// Where the stage lies on a screen of this size.
  draw::Pose stage_on(draw::Vec screen) const;

  void advance(const ui::Frame& frame);
  /// Shows the game the village as it is now. Only work for two cares.
  virtual void see(const World& /*world*/) {}
  /// Takes positions on the screen.
  void handle(const ui::Input& input);
  void draw(draw::Canvas& canvas) const;

  /// One short sentence on what to do now.
  virtual std::string instruction(const ui::Words& words) const = 0;
  /// What goes in the pill at the bottom.
  virtual ui::Node status(const ui::Words& words) const = 0;

  struct Button {
    std::string sprite;
    std::string word_key;
    /// A choice shows its picture alone, and a hinted one stands out among them.
    enum class Look { go, quiet, choice, hinted_choice } look = Look::go;
  };
  virtual std::vector<Button> buttons() const { return {}; }
  virtual void press_button(const std::string& /*word_key*/) {}

  /// The action, once, as soon as it is earned. The scene then celebrates until `is_over()`.
  std::optional<Action> take_result() { return std::exchange(result_, std::nullopt); }
  /// An action on the way there, which the partner is to see.
  std::optional<Action> take_progress() { return std::exchange(progress_, std::nullopt); }
  bool is_over() const;
  bool is_finished() const { return finished_at_.has_value(); }
  /// What the next go starts with: none after a clean one.
  int misses_to_carry() const {
    return misses_ == 0 && is_finished() ? 0 : setup_.misses + misses_;
  }

 protected:
  /// Where the ghost hand is at some time in its loop, and whether it touches the screen.
  struct Ghost {
    draw::Vec at;
    bool is_pressing = true;
  };
  static Ghost tapping(draw::Vec at, float seconds);

  /// How much of the stage, around its middle, must be visible.
  virtual draw::Vec stage_size() const = 0;
  virtual void step(float /*seconds*/) {}
  virtual void touch(const ui::Pointer& pointer) = 0;
  virtual void press_key(const ui::Key& key) = 0;
  virtual void draw_scene(draw::Canvas& canvas) const = 0;
  virtual Ghost ghost(float seconds) const = 0;
  /// False while the player is only to watch, or to press a button.
  virtual bool awaits_touch() const { return true; }
  /// While this holds, a finished game puts off its celebration.
  virtual bool lingers() const { return false; }

  const MiniGameSetup& setup() const { return setup_; }
  float seconds() const { return seconds_; }
  float ambient_seconds() const { return frame_.ambient_seconds; }
  /// From 0 to 1, and different for each `index` and each go.
  float variety(int index) const;

  /// From 0 for a beginner to 1 for an old hand. It falls back to 0 after three misses.
  float skill() const;
  bool needs_help() const { return setup_.misses + misses_ >= misses_before_help; }
  void count_miss() { ++misses_; }
  /// A touch did something. After one that did nothing, the ghost hand shows where to touch.
  void note_response();
  /// How far a child's finger is from where she means it, in stage units.
  float finger_slack() const;
  /// The sprite of whoever is playing, such as "saw-keeper".
  std::string own(const std::string& scene) const { return scene + "-" + name_of(setup_.role); }
  /// How far up a figure is in its hops of joy, once the game is finished.
  draw::Vec cheer(float after_seconds = 0) const;
  void sparkle(draw::Vec at);
  /// A new step has begun, which the ghost hand shows to a beginner.
  void begin_step();

  /// Follows the finger that came down where `grabs`. Of several, it is the one that moves, so that
  /// a resting palm is ignored.
  bool follow_finger(const ui::Pointer& pointer, bool grabs);
  void release_finger() { finger_.reset(); }
  bool is_held() const { return finger_.has_value(); }

  void tell_progress(Action action) { progress_ = std::move(action); }
  void finish(Action action);
  /// 0 until the game is finished.
  float seconds_since_finish() const { return seconds_ - finished_at_.value_or(seconds_); }

  draw::Particles& particles() { return particles_; }

 private:
  bool shows_ghost() const;
  void route(const ui::Pointer& pointer);

  MiniGameSetup setup_;
  ui::Frame frame_;
  draw::Particles particles_;
  float seconds_ = 0;
  int misses_ = 0;
  std::optional<int> finger_;
  draw::Vec finger_at_;
  float finger_moved_at_ = 0;
  /// Fingers that came down while another was at work, or that another has taken over from.
  std::map<int, draw::Vec> resting_;
  std::optional<float> last_touched_;
  float step_began_at_ = 0;
  bool is_lost_ = false;
  std::optional<float> finished_at_;
  std::optional<Action> progress_;
  std::optional<Action> result_;
};

/// `id` is the `minigame` of an action's row.
std::unique_ptr<MiniGame> make_minigame(const std::string& id, MiniGameSetup setup);

std::unique_ptr<MiniGame> make_fell_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_saw_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_mill_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_plant_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_bridge_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_furnish_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_fish_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_care_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_together_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_measure_game(MiniGameSetup setup);
std::unique_ptr<MiniGame> make_pattern_game(MiniGameSetup setup);

}  // namespace lw::village
