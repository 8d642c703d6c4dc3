// The six parts of a body: their health, and what can be wrong with them.
#pragma once

#include "island/world.hpp"

namespace lw::island {

bool has_wound(const Body& body, Part part, Wound wound);
/// Neither fractured, splinted nor missing. Only such an arm holds anything.
bool is_sound(const Body& body, Part part);
bool is_limb(Part part);
bool is_dead(const Body& body);

/// Of a part without wounds.
Decimal full_health(const Body& body, Part part);
/// What its wounds leave of that.
Decimal health_limit(const Body& body, Part part);
Decimal health_of(const Body& body);
/// Of all parts together.
Decimal full_health(const Body& body);

/// Takes health, and gives the wounds that come of dropping so low.
void hurt(Castaway& castaway, Part part, Decimal damage);
/// A bandage or a splint comes off with the wound that it was for.
void inflict(Castaway& castaway, Part part, Wound wound);
void cause_bleeding(Castaway& castaway, Part part, Severity severity);
/// Poisons or makes dizzy. It adds to what is left of an earlier dose.
void add_dose(Body& body, Condition condition, Severity severity);

bool needs_bandage(const Body& body, Part part);
void put_on_bandage(Body& body, Part part);
void put_on_splint(Body& body, Part part);

/// What poison and bleeding take from the torso in an hour.
Decimal drain_of(const Body& body);
/// Each part gets an equal share, which is lost if it has no use for it.
void heal(Body& body, Decimal health);
void age_wounds_by_a_minute(Body& body);

}  // namespace lw::island
