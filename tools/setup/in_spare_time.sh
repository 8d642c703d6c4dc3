#!/usr/bin/env bash
# Runs a command on the processor time that everything else leaves over.
set -euo pipefail

lowest_priority=19
own_group=/proc/self/autogroup

if [[ $1 == --in-own-group ]]; then
  shift
  # The kernel allows ten such changes a second, and two checks start at once.
  for _ in first second; do
    echo $lowest_priority 2>/dev/null >$own_group && break
    sleep 1
  done
elif [[ -w $own_group ]] && command -v setsid >/dev/null; then
  # Linux shares the cores between groups before it looks at priorities, and a browser starts a
  # group of its own.
  exec setsid --wait "$0" --in-own-group "$@"
fi
exec nice -n $lowest_priority "$@"
