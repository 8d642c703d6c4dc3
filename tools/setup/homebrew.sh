# shellcheck shell=bash
# Installing on macOS.

# install_with_homebrew play|test|full|image installs the missing rows that have a formula.
install_with_homebrew() {
  if has_command brew; then
    HOMEBREW_PREFIX=$(brew --prefix)
    export HOMEBREW_PREFIX
  fi

  local formula formulae=()
  while read -r formula; do
    formulae+=("$formula")
  done < <(missing_rows "$1" | awk '$3 != "-" { print $3 }' | sort -u)
  if [[ ${#formulae[@]} -eq 0 ]]; then
    return
  fi

  if ! has_command brew; then
    fail "These are missing: ${formulae[*]}" "Install Homebrew, and this will install them for you."
  fi
  say "Installing with Homebrew: ${formulae[*]}"
  brew install "${formulae[@]}"
}
