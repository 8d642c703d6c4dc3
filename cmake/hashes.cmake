# The two hashes of the tree. `cmake -P cmake/hashes.cmake` prints the build hash without building.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH HASHED_ROOT)

# Whatever decides how a world plays.
set(rules_version_patterns
    shared/*.cpp shared/*.hpp data/village/*.json data/coast/*.json data/island/*.json
    data/wilds/*.json)
# Whatever ends up in the binary, the package or the image, or decides how they are made.
set(build_hash_patterns
    shared/* server/* client/* data/* cmake/* tools/atlas/* tools/bundle/* tools/setup/play.txt
    deploy/debian/* deploy/nginx/* deploy/systemd/*
    CMakeLists.txt Dockerfile package.json package-lock.json LICENSE docs/credits.md)

# hashed_files(RESULT HASH [GLOB_OPTION]) lists the files of one of the two hashes.
function(hashed_files result hash)
  set(names "")
  foreach(pattern IN LISTS ${hash}_patterns)
    if(pattern MATCHES "[*]")
      file(GLOB_RECURSE found ${ARGN} RELATIVE ${HASHED_ROOT} ${HASHED_ROOT}/${pattern})
    else()
      file(GLOB found RELATIVE ${HASHED_ROOT} ${HASHED_ROOT}/${pattern})
    endif()
    list(APPEND names ${found})
  endforeach()
  # What editors and file managers leave behind does not ship.
  list(FILTER names EXCLUDE REGEX "(^|/)[.]|~$")
  list(SORT names)
  set(${result} ${names} PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  if(NOT CONSTANT)
    set(CONSTANT build_hash)
  endif()
  hashed_files(names ${CONSTANT})
  set(listing "")
  foreach(name IN LISTS names)
    file(SHA256 ${HASHED_ROOT}/${name} file_hash)
    string(APPEND listing "${file_hash}  ${name}\n")
  endforeach()
  string(SHA256 hash "${listing}")
  string(SUBSTRING ${hash} 0 12 hash)

  if(OUTPUT)
    file(WRITE ${OUTPUT}.txt ${hash})
    file(WRITE ${OUTPUT}.cpp "#include <string_view>

namespace lw {
extern const std::string_view ${CONSTANT} = \"${hash}\";
}
")
  else()
    execute_process(COMMAND ${CMAKE_COMMAND} -E echo ${hash})
  endif()
endif()
