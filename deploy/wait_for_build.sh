#!/usr/bin/env bash
# Waits until a site's /version shows the build hash of this tree. Needs CMake and curl.
set -euo pipefail

default_wait_seconds=300
request_seconds=10
pause_seconds=1

wait_seconds=${2:-$default_wait_seconds}
if [[ $# -gt 2 || ! ${1:-} =~ ^https?:// || ! $wait_seconds =~ ^(0|[1-9][0-9]*)$ ]]; then
  echo "Usage: $0 URL [SECONDS], as in $0 https://play.example.org/ $default_wait_seconds" >&2
  exit 2
fi
url=${1%/}/version
wanted=$(cmake -P "$(dirname "${BASH_SOURCE[0]}")/../cmake/hashes.cmake")

# Prints what the site shows, as the end of a sentence.
look() {
  local answer pattern='"build": *"([0-9a-f]+)"'
  if ! answer=$(curl --silent --show-error --fail --location --max-time $request_seconds "$url" 2>&1); then
    echo "gives no version ($answer)"
  elif [[ $answer =~ $pattern ]]; then
    echo "shows build ${BASH_REMATCH[1]}"
  else
    echo "is not Little World's"
  fi
}

echo "Waiting up to $wait_seconds s for build $wanted."
until seen=$(look) && [[ $seen == "shows build $wanted" ]]; do
  if [[ $SECONDS -ge $wait_seconds ]]; then
    echo "Gave up on build $wanted: $url $seen." >&2
    exit 1
  fi
  sleep $pause_seconds
done
echo "$url $seen."
