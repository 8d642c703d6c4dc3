embed_data(${GENERATED_DIR}/strings_data.cpp lw::ui::string_files strings/*.json)
embed_data(${GENERATED_DIR}/coast_strings_data.cpp lw::coast::string_files strings/coast/*.json)
embed_data(${GENERATED_DIR}/island_strings_data.cpp lw::island::string_files strings/island/*.json)
embed_data(${GENERATED_DIR}/island_screen_data.cpp lw::island::screen_files island-screen.json)
embed_data(${GENERATED_DIR}/island_scenes_data.cpp lw::island::scene_files island-scenes.json)
embed_data(${GENERATED_DIR}/wilds_strings_data.cpp lw::wilds::string_files strings/wilds/*.json)
embed_data(${GENERATED_DIR}/strokes_data.cpp lw::village::stroke_files strokes.json)
embed_data(${GENERATED_DIR}/looks_data.cpp lw::village::look_files village-looks.json)
embed_data(${GENERATED_DIR}/door_scene_data.cpp lw::app::door_scene_files door-scene.json)

# All but platform/ also builds natively, for the tests.
add_layer(client_draw draw AS client/draw USES land)
add_layer(client_ui ui AS client/ui USES client_draw sync
          GENERATED ${GENERATED_DIR}/strings_data.cpp)
add_layer(client_village village AS client/village USES client_ui village
          GENERATED ${GENERATED_DIR}/strokes_data.cpp ${GENERATED_DIR}/looks_data.cpp)
add_layer(client_coast coast AS client/coast USES client_ui coast
          GENERATED ${GENERATED_DIR}/coast_strings_data.cpp)
add_layer(client_board board AS client/board USES client_ui craft)
add_layer(client_island island AS client/island USES client_board island
          GENERATED ${GENERATED_DIR}/island_strings_data.cpp ${GENERATED_DIR}/island_screen_data.cpp
                    ${GENERATED_DIR}/island_scenes_data.cpp)
add_layer(client_wilds wilds AS client/wilds USES client_board wilds
          GENERATED ${GENERATED_DIR}/wilds_strings_data.cpp)
add_layer(client_app app AS client/app USES client_ui places
          PRIVATELY client_village client_coast client_island client_wilds
          GENERATED ${GENERATED_DIR}/door_scene_data.cpp)

if(EMSCRIPTEN)
  include(${CMAKE_SOURCE_DIR}/cmake/wasm_modules.cmake)
endif()
