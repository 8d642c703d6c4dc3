// Usage: atlas DATA_DIR OUTPUT_FILE
#include <fstream>
#include <iostream>

#include "charts/atlas.hpp"
#include "core/fields.hpp"

int main(int count, char** arguments) {
  if (count != 3) {
    std::cerr << "Usage: atlas DATA_DIR OUTPUT_FILE\n";
    return 2;
  }
  try {
    const std::string atlas = lw::encode(lw::charts::read_atlas(arguments[1]));
    std::ofstream output(arguments[2]);
    output.exceptions(std::ios::failbit | std::ios::badbit);
    output << atlas << std::flush;
  } catch (const std::exception& error) {
    std::cerr << "atlas: " << error.what() << '\n';
    return 1;
  }
}
