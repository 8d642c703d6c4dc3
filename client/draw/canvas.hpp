#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/draw/palette.hpp"
#include "client/draw/shapes.hpp"

namespace lw::draw {

/// What the bridge replays: each op is followed by its numbers. Keep in step with
/// web/painting/display-list.js.
enum class Op {
  /// count, then x and y of each point. It adds to the shape that the next op uses up.
  outline,
  /// colour, alpha
  fill,
  /// colour, alpha, width
  stroke,
  clip,
  unclip,
  /// its `sprite_number`, the six numbers of a transform, alpha
  sprite,
  /// What lies between these two stays in its place while the drawing is slid.
  pin,
  unpin,
};

/// A drawing in screen pixels.
using DisplayList = std::vector<float>;

/// A drawing that is handed over once and then used as a sprite, so that the bridge can cache it.
struct Picture {
  std::string name;
  Rect bounds;
  DisplayList drawing;
};

/// Sprites that are drawn in place of others, as in winter. An empty name draws nothing.
using Wardrobe = std::map<std::string, std::string, std::less<>>;

/// What a wardrobe makes of a sprite's name.
std::string_view dressed(const Wardrobe& wardrobe, std::string_view name);

/// Records a display list.
class Canvas {
 public:
  /// While it lives, everything is drawn inside a pose or a clip.
  class [[nodiscard]] Scope {
   public:
    Scope(Canvas& canvas, const Pose& pose);
    Scope(Canvas& canvas, const Outline& clip);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Canvas& canvas_;
    Transform outer_transform_;
    float outer_alpha_;
    bool is_clip_ = false;
  };

  /// Spares the list from growing step by step.
  void reserve(std::size_t numbers) { drawing_.reserve(numbers); }

  /// For all sprites from now on. The wardrobe must outlive the drawing.
  void dress(const Wardrobe& wardrobe) { wardrobe_ = &wardrobe; }

  void sprite(std::string_view name, const Pose& pose = {});
  void fill(const Outline& outline, Colour colour, float alpha = 1);
  /// An outline inside another is a hole.
  void fill_all(const std::vector<Outline>& outlines, Colour colour, float alpha = 1);
  /// With round ends.
  void stroke(const Outline& line, Colour colour, float width, float alpha = 1);
  void dashed_line(Vec from, Vec to, Colour colour, float width);
  /// A number in drawn digits, for rulers and the like. Words belong in the view tree.
  void numeral(int number, const Pose& pose);

  /// For what belongs to the screen and not to the map below it, such as rain.
  void pin() { emit(Op::pin, {}); }
  void unpin() { emit(Op::unpin, {}); }

  void define(Picture picture) { pictures_.push_back(std::move(picture)); }

  const DisplayList& drawing() const { return drawing_; }
  const std::vector<Picture>& pictures() const { return pictures_; }

 private:
  void emit(Op op, std::initializer_list<float> numbers);
  void emit_outline(const Outline& outline);

  DisplayList drawing_;
  std::vector<Picture> pictures_;
  const Wardrobe* wardrobe_ = nullptr;
  Transform transform_;
  float alpha_ = 1;
};

}  // namespace lw::draw
