# shellcheck shell=bash
# The checks that take too long for `./run test`.

sanitized=build/sanitized

# The same simulation as in the native tests, on many more seeds.
simulate_faults() {
  say "Simulating faults on ${SEEDS:=20000} seeds"
  SEEDS=$SEEDS build/bin/shared_tests --gtest_filter='Faults.*'
}

# build_sanitized TARGET...
build_sanitized() {
  say "Building with ASan and UBSan"
  cmake -S . -B $sanitized -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-14 \
    -DLITTLEWORLD_TESTS=ON -DLITTLEWORLD_SANITIZE=ON -DLITTLEWORLD_WERROR=OFF
  cmake --build $sanitized --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" --target "$@"
}

run_sanitized_tests() {
  build_sanitized shared_tests client_tests server_tests atlas_tests
  # The sanitizers make the fault simulation many times slower.
  SEEDS=${SEEDS:-50} ctest --test-dir $sanitized --output-on-failure --no-tests=error -j 2 -LE slow
}

# Each corpus starts from real examples, and grows from one run to the next.
run_fuzzers() {
  local corpus=$sanitized/corpus example fuzzer
  build_sanitized save_fuzzer frame_fuzzer
  mkdir -p $corpus/save $corpus/frame
  for example in tests/saves/*/world.json; do
    cp "$example" "$corpus/save/$(basename "$(dirname "$example")")"
  done
  cp --backup=numbered tests/saves/{coast,island,wilds}/*.json $corpus/save/
  split -l 1 tests/fuzz/frames.jsonl $corpus/frame/
  for fuzzer in save frame; do
    check "fuzzing: $fuzzer" $sanitized/bin/${fuzzer}_fuzzer $corpus/$fuzzer -timeout=25 \
      -max_total_time="${FUZZ_SECONDS:-600}" -artifact_prefix=$sanitized/$fuzzer- \
      -verbosity=0 -print_funcs=0 -print_final_stats=1
  done
}
