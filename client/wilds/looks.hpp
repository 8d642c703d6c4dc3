// Which picture shows what. Specimens and metals are dyed: see data/art/dyes.json.
#pragma once

#include "client/ui/node.hpp"
#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

/// Of a tab, a way, a landmark, a deed and the like.
std::string icon(const std::string& id);
std::string sprite_of(Effect effect);
std::string sprite_of(const Specimen& specimen);
std::string attacking_sprite_of(const Specimen& monster);
/// In no colour in particular.
std::string sprite_of_kind(const std::string& kind);
std::string sprite_of(ToolKind kind, const std::string& ingot);
/// Of the tool that is in use.
std::string sprite_of(const World& world, ToolKind kind);
/// An ingredient's is that of its specimen.
std::string sprite_of_item(const std::string& item);

/// A rock's adjective is its shape, and anything else's its size.
bool is_shaped(const Specimen& specimen);
float scale_of(const Specimen& specimen);
/// About that of its sprite, before it is scaled.
float height_of(const Specimen& specimen);

BOOST_DEFINE_ENUM_CLASS(Doneness, warm, browned, perfect, overdone, burnt)
Doneness doneness_of(const Dish& dish);

/// The whole picture: an ingredient in its jar, a dish on its plate, and a small thing small.
ui::Node item_picture(const std::string& item, const std::string& classes = "icon");

}  // namespace lw::wilds
