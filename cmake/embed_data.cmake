# Run by embed_data() in generated.cmake.
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${ROOT} ${file})
  file(READ ${file} text)
  # Natively the lines stay, so that an error still names the right one.
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  if(IS_DOWNLOADED)
    string(REPLACE "\n" "" text "${text}")
    string(REPLACE ", \"" ",\"" text "${text}")
  endif()
  string(REPLACE "\": " "\":" text "${text}")
  string(APPEND entries "    {\"${path}\", R\"data(${text})data\"},\n")
endforeach()

string(REGEX MATCH "^(.*)::([^:]+)$" _ ${FUNCTION})
file(WRITE ${OUTPUT} "#include <span>

#include \"core/data_file.hpp\"

namespace ${CMAKE_MATCH_1} {
std::span<const lw::DataFile> ${CMAKE_MATCH_2}() {
  static const lw::DataFile files[] = {
${entries}  };
  return files;
}
}
")
