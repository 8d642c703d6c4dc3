#include "client/draw/canvas.hpp"

#include "client/draw/sprite_names.hpp"
#include "core/lists.hpp"

namespace lw::draw {

std::string_view dressed(const Wardrobe& wardrobe, std::string_view name) {
  const auto other = wardrobe.find(name);
  return other == wardrobe.end() ? name : other->second;
}

Canvas::Scope::Scope(Canvas& canvas, const Pose& pose)
    : canvas_(canvas), outer_transform_(canvas.transform_), outer_alpha_(canvas.alpha_) {
  canvas.transform_ = canvas.transform_.then(pose);
  canvas.alpha_ *= pose.alpha;
}

Canvas::Scope::Scope(Canvas& canvas, const Outline& clip) : Scope(canvas, Pose{}) {
  is_clip_ = true;
  canvas.emit_outline(clip);
  canvas.emit(Op::clip, {});
}

Canvas::Scope::~Scope() {
  if (is_clip_) {
    canvas_.emit(Op::unclip, {});
  }
  canvas_.transform_ = outer_transform_;
  canvas_.alpha_ = outer_alpha_;
}

void Canvas::sprite(std::string_view name, const Pose& pose) {
  name = wardrobe_ == nullptr ? name : dressed(*wardrobe_, name);
  if (name.empty() || pose.alpha <= 0 || pose.scale <= 0) {
    return;
  }
  const auto [x_axis, y_axis, origin] = transform_.then(pose);
  emit(Op::sprite, {real(sprite_number(name)), x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x,
                    origin.y, alpha_ * pose.alpha});
}

void Canvas::fill(const Outline& outline, Colour colour, float alpha) {
  fill_all({outline}, colour, alpha);
}

void Canvas::fill_all(const std::vector<Outline>& outlines, Colour colour, float alpha) {
  if (alpha <= 0) {
    return;
  }
  for (const Outline& outline : outlines) {
    emit_outline(outline);
  }
  // A float holds 24 bits exactly, which is just enough for a colour.
  emit(Op::fill, {static_cast<float>(colour), alpha_ * alpha});
}

void Canvas::stroke(const Outline& line, Colour colour, float width, float alpha) {
  emit_outline(line);
  emit(Op::stroke, {static_cast<float>(colour), alpha_ * alpha, width * transform_.scale()});
}

void Canvas::dashed_line(Vec from, Vec to, Colour colour, float width) {
  const float dash_length = 2 * width;
  const int dashes = std::max(1, rounded(distance(from, to) / (2 * dash_length)));
  const Vec step = (to - from) / real(2 * dashes - 1);
  for (int dash = 0; dash < dashes; ++dash) {
    const Vec start = from + step * real(2 * dash);
    stroke({start, start + step}, colour, width);
  }
}

void Canvas::numeral(int number, const Pose& pose) {
  constexpr float digit_width = 18;
  const Scope scope(*this, pose);
  const std::string digits = std::to_string(number);
  float x = -digit_width * real(length(digits) - 1) / 2;
  for (const char digit : digits) {
    sprite(std::string("digit-") + digit, {.at = {x, 0}});
    x += digit_width;
  }
}

void Canvas::emit(Op op, std::initializer_list<float> numbers) {
  drawing_.push_back(static_cast<float>(op));
  drawing_.insert(drawing_.end(), numbers);
}

void Canvas::emit_outline(const Outline& outline) {
  emit(Op::outline, {static_cast<float>(outline.size())});
  for (const Vec point : outline) {
    const Vec placed = transform_.apply(point);
    drawing_.insert(drawing_.end(), {placed.x, placed.y});
  }
}

}  // namespace lw::draw
