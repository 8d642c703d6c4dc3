# The client: the wasm build of this tree, bundled into build/web/ and into a C++ file for the server.
include(ExternalProject)

find_program(EMCMAKE emcmake REQUIRED)
find_program(NODE node REQUIRED)
find_program(DOT dot REQUIRED)

# Emscripten must not see the system's include folder, so it gets links to just these two libraries.
set(wasm_include ${CMAKE_BINARY_DIR}/wasm-include)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
find_path(DESCRIBE_INCLUDE_DIR boost/describe.hpp REQUIRED)
file(MAKE_DIRECTORY ${wasm_include})
file(CREATE_LINK ${JSON_INCLUDE_DIR}/nlohmann ${wasm_include}/nlohmann SYMBOLIC)
file(CREATE_LINK ${DESCRIBE_INCLUDE_DIR}/boost ${wasm_include}/boost SYMBOLIC)

# Debian's Emscripten needs Debian's Node modules, even where Node itself came from elsewhere.
set(with_node_path ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
set(wasm_dir ${CMAKE_BINARY_DIR}/wasm)
set(wasm_outputs ${wasm_dir}/bin/game.mjs ${wasm_dir}/bin/game.wasm
                 ${wasm_dir}/bin/places.mjs ${wasm_dir}/bin/places.wasm)

ExternalProject_Add(
  wasm
  SOURCE_DIR ${CMAKE_SOURCE_DIR}
  BINARY_DIR ${wasm_dir}
  CONFIGURE_COMMAND ${with_node_path} ${EMCMAKE} ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR>
                    -G ${CMAKE_GENERATOR} -DWASM_INCLUDE_DIR=${wasm_include}
                    -DLITTLEWORLD_WERROR=${LITTLEWORLD_WERROR}
  BUILD_COMMAND ${with_node_path} ${CMAKE_COMMAND} --build <BINARY_DIR>
  INSTALL_COMMAND ""
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${wasm_outputs}
  USES_TERMINAL_BUILD ON)

# What /map and /book show. The engine reads the rules, and Graphviz lays out the charts.
set(data_dir ${CMAKE_SOURCE_DIR}/data)
set(atlas_file ${GENERATED_DIR}/atlas.json)
set(page_contents ${GENERATED_DIR}/page_contents.json)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${data_dir}/*.json
     ${CMAKE_SOURCE_DIR}/tools/bundle/atlas/*.js)
add_custom_command(
  OUTPUT ${atlas_file}
  COMMAND atlas ${data_dir} ${atlas_file}
  DEPENDS atlas
  VERBATIM)
add_custom_command(
  OUTPUT ${page_contents}
  COMMAND ${NODE} ${CMAKE_SOURCE_DIR}/tools/bundle/atlas/main.js ${data_dir} ${atlas_file}
          ${page_contents}
  DEPENDS ${atlas_file} ${page_sources}
  COMMENT "Laying out the map and the book"
  VERBATIM)

# The build hash changes with every source of the bundle, so they need no listing here.
embed_hash(build_hash)
set(build_hash_file ${GENERATED_DIR}/build_hash.txt)
set(EMBEDDED_CLIENT ${GENERATED_DIR}/embedded_client.cpp)
add_custom_command(
  OUTPUT ${EMBEDDED_CLIENT}
  COMMAND ${NODE} ${CMAKE_SOURCE_DIR}/tools/bundle/main.js ${wasm_dir}/bin ${build_hash_file}
          ${page_contents} ${CMAKE_BINARY_DIR}/web ${EMBEDDED_CLIENT}
  DEPENDS ${wasm_outputs} ${build_hash_file} ${page_contents}
  COMMENT "Bundling the client"
  VERBATIM)
add_custom_target(web DEPENDS ${EMBEDDED_CLIENT})
