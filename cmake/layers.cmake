# add_layer(NAME FOLDER [USES targets...] [PRIVATELY targets...] [GENERATED files...])
#
# Makes a static library of the sources in FOLDER, whose headers are included as "FOLDER/file.hpp".
# Each layer's include path holds a link to its own folder and nothing else, so including a layer
# that is not in USES fails to compile.
function(add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "AS" "USES;PRIVATELY;GENERATED")
  if(NOT arg_AS)
    set(arg_AS ${folder})
  endif()
  set(include_dir ${CMAKE_BINARY_DIR}/include/${name})
  cmake_path(GET arg_AS PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_dir}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include_dir}/${arg_AS} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources} ${arg_GENERATED})
  if(arg_GENERATED)
    set_source_files_properties(${arg_GENERATED} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  target_include_directories(${name} PUBLIC ${include_dir})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY})
endfunction()
