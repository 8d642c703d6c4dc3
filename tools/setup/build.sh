# shellcheck shell=bash
# Configures and builds build/.

# One job a core, as far as memory allows. One of the native jobs is the whole wasm build, which
# runs as many again, so N jobs can mean 2N - 1 compilers.
job_count() {
  local megabytes_per_compiler=1200 compilers jobs cores
  compilers=$(($(memory_megabytes) / megabytes_per_compiler))
  jobs=$(((compilers + 1) / 2))
  cores=$(core_count)
  if [[ $jobs -gt $cores ]]; then
    jobs=$cores
  elif [[ $jobs -lt 1 ]]; then
    jobs=1
  fi
  echo "$jobs"
}

# build play|test
build() {
  local tests=OFF target=littleworld werror=OFF
  if [[ $1 == test ]]; then
    tests=ON
    target=all
  fi
  # Other compilers have other warnings, which should not keep anyone from playing.
  if is_debian_12; then
    werror=ON
  fi
  # Unlike --parallel, the variable also reaches the wasm build.
  export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}

  say "Building (the first time takes a few minutes)"
  cmake -S . -B build -G Ninja --log-level=WARNING \
    -DLITTLEWORLD_TESTS=$tests -DLITTLEWORLD_WERROR=$werror
  cmake --build build --target $target
}
