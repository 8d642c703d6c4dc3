# Configured natively, this builds the server and the tests, and drives a second configuration of
# the same tree under Emscripten for the client.
cmake_minimum_required(VERSION 3.25)
project(littleworld VERSION 0.1.0 LANGUAGES C CXX)

option(LITTLEWORLD_TESTS "Build the tests" OFF)
option(LITTLEWORLD_SANITIZE "Build with ASan, UBSan and libFuzzer; needs Clang" OFF)
option(LITTLEWORLD_WERROR "Treat warnings as errors" ON)

include(cmake/toolchain.cmake)
include(cmake/layers.cmake)
include(cmake/generated.cmake)

add_subdirectory(shared)
add_subdirectory(client)

if(NOT EMSCRIPTEN)
  add_subdirectory(tools/atlas)
  include(cmake/web.cmake)
  add_subdirectory(server)
  include(cmake/package.cmake)
  if(LITTLEWORLD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
