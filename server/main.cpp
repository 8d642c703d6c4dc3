#include "cli/commands.hpp"

int main(int argc, char** argv) {
  return lw::cli::run(argc, argv);
}
