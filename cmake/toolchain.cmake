# Compiler settings, and the two header-only libraries that both builds use.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

# Most of a source's time goes on the libraries' headers, in the compiler and in clang-tidy alike.
# A batch pays for them once. In return, a name must be unique within its layer, even a private one.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
# A batch names its sources by full path, which must not reach the program or ccache's keys.
add_compile_options(-fmacro-prefix-map=${CMAKE_SOURCE_DIR}/=)

find_program(CCACHE ccache)
if(CCACHE)
  # With paths relative to the tree, two checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

# Designated initialisers leave out the fields that keep their defaults, on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers)
if(LITTLEWORLD_WERROR)
  add_compile_options(-Werror)
endif()

add_library(header_libraries INTERFACE)
if(EMSCRIPTEN)
  # With -Oz, Emscripten 3.1.6 forbids all inlining, even where it makes the code smaller.
  add_compile_options(-Oz -sINLINING_LIMIT=0 -fwasm-exceptions)
  # Each of these makes the download smaller. A page never runs its static destructors.
  add_compile_options(-fno-rtti -fno-c++-static-destructors -fno-threadsafe-statics -DNDEBUG)
  # Every browser that has WebAssembly exceptions has these shorter instructions too.
  add_compile_options(-mnontrapping-fptoint -msign-ext)
  add_link_options(-Oz -fwasm-exceptions)
  target_include_directories(header_libraries SYSTEM INTERFACE ${WASM_INCLUDE_DIR})
else()
  if(LITTLEWORLD_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
    add_link_options(${sanitizers})
  elseif(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O2)
  endif()
  find_package(Boost 1.81 REQUIRED COMPONENTS url)
  find_package(nlohmann_json 3.11 REQUIRED)
  target_link_libraries(header_libraries INTERFACE Boost::headers nlohmann_json::nlohmann_json)
endif()
