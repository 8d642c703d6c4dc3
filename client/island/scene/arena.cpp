#include "client/island/scene/arena.hpp"

#include "client/draw/motion.hpp"
#include "client/island/scene/people.hpp"
#include "island/company.hpp"
#include "island/content.hpp"
#include "island/fight.hpp"

namespace lw::island {
namespace {

using namespace draw;

constexpr float space_width = 62;
constexpr float field_line = -56;
constexpr float spaces_per_second = 4;
constexpr float blow_seconds = 0.35F;
constexpr float lingering_seconds = 0.8F;
/// Figures are wider than a space, so each stands back a little from the other side.
constexpr float standing_back = 16;
constexpr Vec chest{0, -55};

Vec middle_of_space(float space) {
  return {(space - real(rules().danger.fights.field - 1) / 2) * space_width, field_line};
}

void glide(float& at, int goal, float seconds) {
  const float reach = spaces_per_second * seconds;
  at += std::clamp(real(goal) - at, -reach, reach);
}

}  // namespace

void Arena::advance(const Fight* fight, float seconds) {
  clock_ += seconds;
  if (fight == nullptr) {
    ended_at_ = ended_at_.value_or(clock_);
    if (clock_ - *ended_at_ > lingering_seconds) {
      fight_.reset();
    }
    return;
  }
  if (!fight_ || ended_at_) {
    fighters_at_.clear();
    animal_at_ = real(fight->at);
  }
  ended_at_.reset();
  fight_ = *fight;
  glide(animal_at_, fight->at, seconds);
  for (const auto& [role, fighter] : fight->fighters) {
    glide(fighters_at_.try_emplace(role, real(fighter.at)).first->second, fighter.at, seconds);
  }
}

void Arena::notice(Role role, const Event& event) {
  if (event.what == Happening::hit || event.what == Happening::missed) {
    strikes_[role] = {clock_, event.what == Happening::hit};
  } else if (event.what == Happening::was_hit || event.what == Happening::dodged) {
    bites_[role] = {clock_ + blow_seconds, event.what == Happening::was_hit};
  }
}

bool Arena::is_under_way(const Blow& blow) const {
  return clock_ >= blow.began_at && clock_ < blow.began_at + blow_seconds;
}

/// Until the animal has seen somebody, the spaces that it watches are marked.
void Arena::draw_field(Canvas& canvas) const {
  constexpr Vec radii{27, 13};
  constexpr Vec thickness{0, 5};
  constexpr float shadow_alpha = 0.25F;
  const int vision = fight_->has_seen ? -1 : find_animal(fight_->animal)->vision;
  for (int space = 0; space < rules().danger.fights.field; ++space) {
    const Vec middle = middle_of_space(real(space));
    const bool is_watched = space <= fight_->at && fight_->at - space <= vision;
    canvas.fill(ellipse(middle + thickness, radii), palette::shadow, shadow_alpha);
    canvas.fill(ellipse(middle, radii), is_watched ? palette::sun.base : palette::plaster.base);
  }
}

void Arena::add_fighters(Cutouts& all, const World& world) const {
  for (const auto& [role, fighter] : fight_->fighters) {
    const Blow strike = value_or_zero(strikes_, role);
    const Blow bite = value_or_zero(bites_, role);
    const float at = fighters_at_.at(role);
    Posture posture = at == real(fighter.at) || ended_at_ ? Posture::ready : Posture::walking;
    if (is_under_way(strike)) {
      posture = Posture::striking;
    } else if (fighter.is_protecting || is_under_way(bite)) {
      posture = Posture::guarding;
    }
    // Two on one space stand side by side.
    const Vec aside = role == Role::builder ? Vec{-30, -12} : Vec{6, 10};
    const Vec foot =
        middle_of_space(at) - Vec{standing_back, 0} + (fight_->fighters.size() > 1 ? aside : Vec{});
    const Pose pose{.at = foot, .alpha = is_playing(world, role) ? 1 : 0.5F};
    add_person(all, {world.castaways.at(role), role, posture, pose}, clock_);
    if (is_under_way(bite) && bite.lands) {
      all.push_back({"island-hit", {.at = foot + chest}, 0, "", 1});
    }
  }
  add_animal(all);
}

void Arena::add_animal(Cutouts& all) const {
  const Animal& animal = *find_animal(fight_->animal);
  const auto is_now = [&](const auto& blow) { return is_under_way(blow.second); };
  const bool is_moving = animal_at_ != real(fight_->at) || any_in(bites_, is_now);
  const float gone = ended_at_ ? progress(clock_ - *ended_at_, blow_seconds, lingering_seconds) : 0;
  const Vec foot = middle_of_space(animal_at_) + Vec{standing_back, 0};
  const Pose pose{
      .at = foot, .flip = is_running(animal, *fight_) && fight_->has_seen, .alpha = 1 - gone};
  all.push_back({"island-animal-" + animal.id + (is_moving ? "-moving" : ""), pose, foot.y, "",
                 actors_shine});
  if (any_in(strikes_, [&](const auto& blow) { return is_now(blow) && blow.second.lands; })) {
    all.push_back({"island-hit", {.at = foot + chest * (animal.is_flying ? 2 : 0.6F)}, 0, "", 1});
  }
  if (gone > 0) {
    all.push_back(
        {"island-dust", {.at = foot + chest / 2, .scale = 1 + gone, .alpha = arch(gone)}});
  }
}

}  // namespace lw::island
