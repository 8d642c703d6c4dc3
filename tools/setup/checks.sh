# shellcheck shell=bash
# The steps of `./run check` and `./run test`. All of them run, so one pass shows every failure.

failed_checks=()
# Repeated at the end, because a log that is cut short keeps only that.
failed_output=''
lines_repeated=80

# note_failure NAME LOG
note_failure() {
  failed_checks+=("  $1")
  failed_output+="==> The end of $1"$'\n'"$(tail -n $lines_repeated "$2")"$'\n'
}

# check NAME COMMAND...
check() {
  local name=$1 started=$SECONDS output
  shift
  say "$name"
  output=$(mktemp)
  if "$@" 2>&1 | tee "$output"; then
    echo "    passed in $((SECONDS - started)) s"
  else
    note_failure "$name" "$output"
  fi
  rm "$output"
}

run_quick_checks() {
  local step
  for step in clang-format prettier eslint tsc shellcheck; do
    check "$step" tools/lint/lint.sh "$step"
  done
  check "native tests" ctest --test-dir build --output-on-failure --no-tests=error -j 2 -LE slow
}

background_names=()
background_jobs=()
background_logs=()

# start_background_check NAME COMMAND...
start_background_check() {
  local name=$1 log
  shift
  say "$name, in the background"
  log=$(mktemp)
  "$@" >"$log" 2>&1 &
  background_names+=("$name")
  background_jobs+=($!)
  background_logs+=("$log")
  # Ctrl-C does not reach a script's background jobs.
  trap stop_background_checks EXIT
}

stop_background_checks() {
  local job
  for job in "${background_jobs[@]}"; do
    # On Linux a job in spare time leads a group, which holds all that it has started.
    kill -- "-$job" 2>/dev/null || kill "$job" 2>/dev/null || true
  done
  rm -f "${background_logs[@]}"
}

finish_background_checks() {
  local index name log
  for index in "${!background_jobs[@]}"; do
    name=${background_names[index]}
    log=${background_logs[index]}
    say "$name"
    wait "${background_jobs[index]}" || note_failure "$name" "$log"
    cat "$log"
    rm "$log"
  done
  trap - EXIT
}

run_slow_checks() {
  local file mostly_asleep=tests/server/time_outs.test.js
  # These two have no deadlines, so they fill the time in which the browsers wait.
  start_background_check "whole games" tools/setup/in_spare_time.sh \
    ctest --test-dir build --output-on-failure --no-tests=error -L slow
  start_background_check clang-tidy tools/setup/in_spare_time.sh tools/lint/lint.sh clang-tidy
  start_background_check $mostly_asleep node --test --test-reporter=spec $mostly_asleep
  # One file at a time, because browsers that compete for the cores miss their deadlines.
  while IFS= read -r file; do
    check "$file" node --test --test-reporter=spec "$file" </dev/null
  done < <(find tests -name '*.test.js' ! -path $mostly_asleep | sort)
  finish_background_checks
}

report_checks() {
  if [[ ${#failed_checks[@]} -gt 0 ]]; then
    printf '%s' "$failed_output"
    fail "These checks failed:" "${failed_checks[@]}"
  fi
  say "All checks passed"
}
