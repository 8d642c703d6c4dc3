# The client's two wasm modules: `game`, which plays only the Village and keeps a first visit small,
# and `places`, which plays everything. client/web/modules.js chooses between them.

# take_sources(RESULT PATTERN LAYER...) moves the sources that match out of the layers.
function(take_sources result pattern)
  set(taken "")
  foreach(layer IN LISTS ARGN)
    get_target_property(staying ${layer} SOURCES)
    set(matching ${staying})
    list(FILTER matching INCLUDE REGEX ${pattern})
    list(FILTER staying EXCLUDE REGEX ${pattern})
    set_target_properties(${layer} PROPERTIES SOURCES "${staying}")
    list(APPEND taken ${matching})
  endforeach()
  set(${result} ${taken} PARENT_SCOPE)
endfunction()

# Clean-up after each call that might throw is a large part of the code. Only the files that take in
# what may be damaged catch anything. They move into the programs, and the layers do without, at the
# price of leaking the few bytes that had been read of a malformed action.
set(never_catching village client_draw client_ui client_village client_coast client_board
                   client_island client_wilds client_app)
take_sources(catchers "/(village|directory|door|picked_world|seats|updates)[.]cpp$"
             ${never_catching})
foreach(layer IN LISTS never_catching)
  target_compile_options(${layer} PRIVATE -fno-exceptions)
endforeach()
add_library(client_platform OBJECT platform/main.cpp platform/no_demangler.cpp
                                   platform/web_browser.cpp ${catchers})
target_link_libraries(client_platform PRIVATE client_app village)

# The only two files that name every place, and so the only ones that differ between the modules.
take_sources(lists_of_places "/(places|place_screens)[.]cpp$" places client_app)

function(add_module target name)
  add_executable(${target} $<TARGET_OBJECTS:client_platform> ${lists_of_places})
  # The linker keeps the first copy of a template. These layers do catch, so their copies go first.
  foreach(layer core land sync places)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${layer}>)
  endforeach()
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs)
  target_link_libraries(${target} PRIVATE client_app village client_village client_coast
                                          client_island client_wilds)
  # Only flags that both Emscripten 3.1.6 and 4.x take.
  target_link_options(
    ${target} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sWASM_BIGINT -sTOTAL_STACK=1MB
    -sEXPORTED_FUNCTIONS=_malloc,_free -sINCOMING_MODULE_JS_API=locateFile,wasmBinary -sTEXTDECODER=2
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8)
  # Binaryen would merge every function into its only caller, and the long functions that this
  # makes compress worse. Sorting the functions gives those that are called most the shortest
  # numbers.
  target_link_options(
    ${target} PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0,--reorder-functions)
endfunction()

add_module(village_module game)
target_compile_definitions(village_module PRIVATE LITTLEWORLD_VILLAGE_ONLY)
add_module(every_place_module places)
