#include "client/island/scene/people.hpp"

#include "client/draw/motion.hpp"
#include "island/bag.hpp"
#include "island/content.hpp"
#include "island/prowess.hpp"

namespace lw::island {
namespace {

using namespace draw;

/// Walking and working have two pictures each.
std::string sprite_for(const Person& person, float seconds) {
  constexpr float stride_seconds = 0.5F;
  std::string name = "island-" + name_of(person.role) + "-" + name_of(person.posture);
  if (person.posture != Posture::walking && person.posture != Posture::working) {
    return name;
  }
  const float phase = person.role == Role::builder ? 0 : 0.3F;
  return name + (wave(seconds, stride_seconds, phase) < 0 ? "-2" : "-1");
}

/// Nothing where the hands are busy, or in the lap.
std::optional<Pose> hand_for(Posture posture) {
  constexpr float item_scale = 1.5F;
  switch (posture) {
    case Posture::standing:
    case Posture::walking:
    case Posture::ready:
      return Pose{.at = {30, -48}, .scale = item_scale, .turn = -20};
    case Posture::striking:
      return Pose{.at = {58, -66}, .scale = item_scale, .turn = 40};
    default:
      return std::nullopt;
  }
}

void add_held(Cutouts& all, const Person& person) {
  constexpr Vec grip_to_middle{11, -11};
  constexpr float level_bow_degrees = 45;
  const Lot* held = lot_in(person.castaway, weapon_hand(person.castaway.body));
  held = held != nullptr ? held : lot_in(person.castaway, Slot::left_hand);
  std::optional<Pose> hand = hand_for(person.posture);
  if (held == nullptr || !hand) {
    return;
  }
  const bool is_bow = item_of(*held).is_bow;
  hand->turn = is_bow ? level_bow_degrees : hand->turn;
  const Vec middle =
      Transform{}.then(person.pose).then(*hand).apply(is_bow ? Vec{} : grip_to_middle);
  const Pose pose{middle, hand->scale, person.pose.flip ? -hand->turn : hand->turn,
                  person.pose.flip, person.pose.alpha};
  all.push_back({picture_of(*held), pose, person.pose.at.y, "", held->is_lit ? 1 : actors_shine});
}

}  // namespace

Posture posture_for(Manner manner) {
  switch (manner) {
    case Manner::resting:
      return Posture::resting;
    case Manner::sleeping:
      return Posture::sleeping;
    case Manner::travelling:
      return Posture::walking;
    case Manner::working:
      break;
  }
  return Posture::working;
}

void add_person(Cutouts& all, const Person& person, float seconds) {
  const Vec foot = person.pose.at;
  all.push_back({sprite_for(person, seconds), person.pose, foot.y, "", actors_shine});
  add_held(all, person);
  if (person.posture == Posture::sleeping) {
    constexpr float snore_seconds = 3;
    const float risen = cycle(seconds, snore_seconds, 0.5F);
    const Vec at = foot + mix(Vec{0, -70}, Vec{14, -100}, risen);
    all.push_back({"island-zzz", {.at = at, .alpha = arch(risen)}, foot.y, "", 1});
  }
}

}  // namespace lw::island
