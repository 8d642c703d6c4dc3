# One program for each of shared/, client/, server/ and tools/atlas/. The *.test.js files are run by ./run test.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Quicker to compile than -O2. At -O0 the tests' copies of templates would slow the engine down too.
add_compile_options(-O1)

add_layer(test_support support AS tests/support USES sync places village coast island wilds
          GTest::gmock)

function(add_test_program folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support GTest::gtest_main)
  target_compile_definitions(${folder}_tests PRIVATE SOURCE_DIR="${CMAKE_SOURCE_DIR}")
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1 --gtest_filter=-GuidedPlay.*)
endfunction()

add_test_program(shared rapidcheck)
add_test_program(client client_app client_village client_coast client_island client_wilds)
add_test_program(atlas charts)
add_test_program(server stats limits)

# Hundreds of whole games take a while, so these run only in ./run test.
foreach(shard 0 1)
  add_test(NAME guided_play_${shard} COMMAND shared_tests --gtest_filter=GuidedPlay.*)
  set_tests_properties(guided_play_${shard} PROPERTIES LABELS slow ENVIRONMENT
                       "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
endforeach()
add_test(NAME guided_views COMMAND client_tests --gtest_filter=GuidedPlay.*)
set_tests_properties(guided_views PROPERTIES LABELS slow)

# Only the sanitized build can link the fuzzers. The others compile them, so that they do not rot.
add_library(json_mutator OBJECT fuzz/json_mutator.cpp)
target_link_libraries(json_mutator PRIVATE core)
foreach(fuzzer save_fuzzer frame_fuzzer)
  if(LITTLEWORLD_SANITIZE)
    add_executable(${fuzzer} fuzz/${fuzzer}.cpp)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${fuzzer} OBJECT fuzz/${fuzzer}.cpp)
  endif()
  target_link_libraries(${fuzzer} PRIVATE json_mutator test_support)
endforeach()
