embed_hash(rules_version)
embed_data(${GENERATED_DIR}/village_data.cpp lw::village::data_files village/*.json)
embed_data(${GENERATED_DIR}/coast_data.cpp lw::coast::data_files coast/*.json)
embed_data(${GENERATED_DIR}/island_data.cpp lw::island::data_files island/*.json)
embed_data(${GENERATED_DIR}/wilds_data.cpp lw::wilds::data_files wilds/*.json)
embed_data(${GENERATED_DIR}/names_data.cpp lw::name_files names.json)

add_layer(core core USES header_libraries GENERATED ${GENERATED_DIR}/rules_version.cpp)
add_layer(land land USES core)
add_layer(sync sync USES core)
add_layer(village village USES land GENERATED ${GENERATED_DIR}/village_data.cpp)
add_layer(craft craft USES core)
add_layer(coast coast USES craft land GENERATED ${GENERATED_DIR}/coast_data.cpp)
add_layer(island island USES craft GENERATED ${GENERATED_DIR}/island_data.cpp)
add_layer(wilds wilds USES craft GENERATED ${GENERATED_DIR}/wilds_data.cpp)
# It has no screen, so only the tests link it.
set_target_properties(wilds PROPERTIES EXCLUDE_FROM_ALL ON)
add_layer(places places USES core PRIVATELY village coast island
          GENERATED ${GENERATED_DIR}/names_data.cpp)
