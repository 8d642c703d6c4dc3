// A castaway as cutouts, with whatever is in the hand.
#pragma once

#include "client/island/scene/scenery.hpp"

namespace lw::island {

BOOST_DEFINE_ENUM_CLASS(Posture, standing, walking, working, resting, sleeping, ready, striking,
                        guarding)

/// People and animals stand out a little at night.
inline constexpr float actors_shine = 0.45F;

Posture posture_for(Manner manner);

struct Person {
  const Castaway& castaway;
  Role role;
  Posture posture;
  draw::Pose pose;
};

void add_person(Cutouts& all, const Person& person, float seconds);

}  // namespace lw::island
