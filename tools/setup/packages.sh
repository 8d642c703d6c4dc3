# shellcheck shell=bash
# Finds which rows of the package lists are missing, and hands them to the system's installer.

# package_rows play|test|full|image
package_rows() {
  grep -v '^#' tools/setup/play.txt
  if [[ $1 != play ]]; then
    grep -v '^#' tools/setup/test.txt
  fi
  if [[ $1 == full || $1 == image ]]; then
    grep -v '^#' tools/setup/full.txt
  fi
  if [[ $1 == image ]]; then
    grep -v '^#' tools/setup/image.txt
  fi
}

# has_header '<name.h>' asks the compiler, which knows where this system keeps its headers.
has_header() {
  g++ -E -x c++ -I "${HOMEBREW_PREFIX:-/usr/local}/include" - >/dev/null 2>&1 <<PROBE
#if !__has_include($1)
#error
#endif
PROBE
}

# A command counts wherever it came from: Debian's npm conflicts with other builds of Node.js.
is_present() {
  local package=$1 evidence=$2
  if [[ $evidence != - && $evidence != '<'* ]]; then
    has_command "$evidence"
  elif is_debian_12; then
    has_debian_package "$package"
  else
    [[ $evidence == - ]] || has_header "$evidence"
  fi
}

# missing_rows play|test|full|image
missing_rows() {
  local package evidence formula
  package_rows "$1" | while read -r package evidence formula; do
    if ! is_present "$package" "$evidence"; then
      echo "$package $evidence $formula"
    fi
  done
}

hint_for() {
  case $1 in
    g++) echo "a C++20 compiler; on macOS, run xcode-select --install" ;;
    libqrcodegencpp-dev) echo "Nayuki's QR-Code-generator, known to pkg-config as qrcodegencpp" ;;
    librapidcheck-dev) echo "RapidCheck, installed with its GoogleTest extras" ;;
    clang-format | clang-tidy) echo "from LLVM 14, on the PATH under this name" ;;
    chromium) echo "Chromium or Chrome, on the PATH under this name" ;;
    *) echo "Debian calls it $1" ;;
  esac
}

# require_packages play|test|full|image names whatever is missing, and stops if anything is.
require_packages() {
  local package evidence lines=()
  while read -r package evidence _; do
    lines+=("  $evidence ($(hint_for "$package"))")
  done < <(missing_rows "$1")
  if [[ ${#lines[@]} -gt 0 ]]; then
    fail "These are missing. Please install them, then run this again:" "${lines[@]}"
  fi
}

# install_packages play|test|full|image
install_packages() {
  if is_macos; then
    install_with_homebrew "$1"
  elif is_debian_12; then
    install_with_apt "$1"
  fi
  require_packages "$1"
}
