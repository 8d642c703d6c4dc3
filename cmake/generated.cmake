# Sources that the build writes: data files as C++, and hashes of parts of the tree.

set(GENERATED_DIR ${CMAKE_BINARY_DIR}/generated)

# embed_data(OUTPUT FUNCTION PATTERN...) defines `std::span<const DataFile> FUNCTION()` over the
# files in data/ that match.
function(embed_data output function)
  list(TRANSFORM ARGN PREPEND ${CMAKE_SOURCE_DIR}/data/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set(script ${CMAKE_SOURCE_DIR}/cmake/embed_data.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function}
            -DROOT=${CMAKE_SOURCE_DIR}/data "-DFILES=${files}" -DIS_DOWNLOADED=${EMSCRIPTEN}
            -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/hashes.cmake)

# embed_hash(CONSTANT) defines `std::string_view lw::CONSTANT` in CONSTANT.cpp, and writes the same
# hash into CONSTANT.txt. The target CONSTANT_files makes both.
function(embed_hash constant)
  hashed_files(files ${constant} CONFIGURE_DEPENDS)
  # A file that is removed changes the hash too, and has no time stamp to say so.
  set(output ${GENERATED_DIR}/${constant})
  file(CONFIGURE OUTPUT ${output}.list CONTENT "${files}")
  list(TRANSFORM files PREPEND ${CMAKE_SOURCE_DIR}/)
  set(script ${CMAKE_SOURCE_DIR}/cmake/hashes.cmake)
  add_custom_command(
    OUTPUT ${output}.cpp ${output}.txt
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DCONSTANT=${constant} -P ${script}
    DEPENDS ${files} ${output}.list ${script}
    VERBATIM)
  add_custom_target(${constant}_files DEPENDS ${output}.cpp ${output}.txt)
endfunction()
