# Only the build and the tests run it. cmake/web.cmake turns what it prints into /map and /book.
add_layer(charts charts USES core PRIVATELY village coast island wilds)
add_executable(atlas main.cpp)
target_link_libraries(atlas PRIVATE charts)
# Each place's file takes in that place's names, many of which the others have too.
set_target_properties(charts PROPERTIES UNITY_BUILD OFF)
