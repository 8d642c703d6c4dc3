# shellcheck shell=bash
# How the scripts talk.

say() {
  printf '==> %s\n' "$*"
}

# fail LINE... prints the lines as an error, and stops.
fail() {
  printf '%s\n' "$@" >&2
  exit 1
}
