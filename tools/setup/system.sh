# shellcheck shell=bash
# Questions about the machine.

has_command() {
  command -v "$1" >/dev/null
}

is_macos() {
  [[ $(uname -s) == Darwin ]]
}

is_debian_12() {
  # The variable lets tests pose as another system.
  local release=${LITTLEWORLD_OS_RELEASE:-/etc/os-release}
  grep -qsx 'ID=debian' "$release" && grep -qsx 'VERSION_ID="12"' "$release"
}

core_count() {
  if has_command nproc; then
    nproc
  else
    getconf _NPROCESSORS_ONLN
  fi
}

memory_megabytes() {
  local bytes
  if is_macos; then
    bytes=$(sysctl -n hw.memsize)
  else
    bytes=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE)))
  fi
  echo $((bytes / 1024 / 1024))
}
