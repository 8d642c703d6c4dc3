find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

add_layer(store store USES sync places SQLiteCpp Threads::Threads
          PRIVATELY PkgConfig::sodium spdlog::spdlog)
add_layer(stats stats USES store PRIVATELY spdlog::spdlog)
add_layer(limits limits USES core)
add_layer(relay relay USES store limits PRIVATELY spdlog::spdlog)
add_layer(http http USES relay stats PRIVATELY Boost::url PkgConfig::qrcodegen
          GENERATED ${GENERATED_DIR}/build_hash.cpp)
add_dependencies(http build_hash_files)
target_compile_definitions(http PRIVATE LITTLEWORLD_VERSION="${PROJECT_VERSION}")
add_layer(net net USES http)
add_layer(cli cli USES net PRIVATELY CLI11::CLI11 spdlog::spdlog)

add_executable(littleworld main.cpp ${EMBEDDED_CLIENT})
set_target_properties(littleworld PROPERTIES UNITY_BUILD OFF)
target_link_libraries(littleworld PRIVATE cli)
add_dependencies(littleworld web)
