# shellcheck shell=bash
# Installing on Debian 12.

has_debian_package() {
  [[ $(dpkg-query --show --showformat '${Status}' "$1" 2>/dev/null) == *'ok installed'* ]]
}

is_root() {
  [[ $(id -u) == 0 ]]
}

as_root() {
  if is_root; then
    "$@"
  else
    sudo "$@"
  fi
}

# Boost 1.81 displaces Debian's default, 1.74, which the user's other projects may rely on.
refuse_removals() {
  local removals
  removals=$(apt-get install --simulate --no-install-recommends "$@" |
    awk '$1 == "Remv" { printf " %s", $2 }') || fail "apt cannot install: $*"
  if [[ -z $removals ]]; then
    return
  fi
  if [[ ${CI:-} != true ]]; then
    fail "To install these, apt would remove:$removals" \
      "Nothing was installed or removed. If you agree to it, run this as root and try again:" \
      "  apt-get install --no-install-recommends $*"
  fi
  say "Removing what conflicts:$removals"
}

# install_with_apt play|test|full|image
install_with_apt() {
  local package packages=()
  while read -r package _; do
    packages+=("$package")
  done < <(missing_rows "$1")
  if [[ ${#packages[@]} -eq 0 ]]; then
    return
  fi

  if ! is_root && ! has_command sudo; then
    fail "Some packages are missing, and there is no sudo to install them with." \
      "Run this as root, then try again:" \
      "  apt-get update && apt-get install --no-install-recommends ${packages[*]}"
  fi

  say "Installing with apt: ${packages[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update || say "Going on with the package lists that apt has"
  refuse_removals "${packages[@]}"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${packages[@]}"
}
