#!/usr/bin/env bash
# Runs one lint step over the whole project. `./run check` installs the tools.
set -euo pipefail

CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.."
PATH=$PWD/node_modules/.bin:$PATH

# Each of these prints the matching files, committed or not, with a NUL after each.
project_files() {
  local file
  git ls-files -z --cached --others --exclude-standard -- "$@" | while IFS= read -r -d '' file; do
    # Git still lists a file whose deletion is not staged.
    if [[ -f $file ]]; then
      printf '%s\0' "$file"
    fi
  done
}

cpp_files() {
  project_files '*.cpp' '*.hpp'
}

web_files() {
  project_files '*.js' '*.mjs' '*.ts' '*.css' '*.html'
}

shell_files() {
  project_files run .ci/run '*.sh' 'deploy/debian/*'
}

case ${1:-} in
  clang-format)
    cpp_files | xargs -0 clang-format-14 --dry-run --Werror
    ;;
  clang-tidy)
    shift
    exec node tools/lint/clang_tidy.js "$@"
    ;;
  prettier)
    web_files | xargs -0 prettier --check --log-level warn
    ;;
  eslint)
    eslint --max-warnings 0 .
    ;;
  tsc)
    status=0
    for project in tsconfig.json tools/lint/tsconfig.*.json; do
      tsc --project "$project" || status=1
    done
    exit $status
    ;;
  shellcheck)
    shell_files | xargs -0 shellcheck --external-sources
    ;;
  fix)
    cpp_files | xargs -0 clang-format-14 -i
    web_files | xargs -0 prettier --write --log-level warn
    ;;
  *)
    echo "Usage: $0 STEP" >&2
    echo "Steps: clang-format, clang-tidy [SOURCE...], prettier, eslint, tsc, shellcheck, fix" >&2
    exit 1
    ;;
esac
