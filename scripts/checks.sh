# shellcheck shell=bash

cpp_files() {
  find src tests bench examples -name '*.cpp' -o -name '*.hpp'
}

# What the goals in STAGE_GOALS need besides the compiler and its libraries.
need_stage_packages() {
  local packages=()
  if [[ $STAGE_GOALS == *test* ]]; then
    packages+=("${TEST_PACKAGES[@]}" "${CLUSTER_PACKAGES[@]}" "${DEB_PACKAGES[@]}" "${DEB_TEST_PACKAGES[@]}")
  fi
  if [[ $STAGE_GOALS == *lint* ]]; then
    packages+=("${LINT_PACKAGES[@]}")
  fi
  need_packages "${packages[@]}"
}

run_prepare() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_BUILD_PACKAGES[@]}" "${BENCHMARK_PACKAGES[@]}"
  STAGE_GOALS="test lint" need_stage_packages
  need_node_modules all
  npm run --silent types >/dev/null
  build_web_client
  configure sanitize
}

build_cpp_tests() {
  build_preset sanitize
  # The first ctest writes down each program's tests, which two must not do at once.
  ctest --test-dir build/sanitize --show-only >/dev/null
}

# $1 is ctest's option to run, or to leave out, the tests that wait on real clocks.
run_cpp_tests() {
  ctest --test-dir build/sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error \
    "$1" '^(Store|EventLoop|Worker)\.'
}

# That server reports any memory fault or leak as it exits.
with_sanitized_server() {
  SERPENTINE_BINARY=$PWD/build/sanitize/serpentine "$@"
}

run_drills() {
  SERPENTINE_BINARY=$PWD/build/release/serpentine npm run --silent test:drills
  SERPENTINE_FUZZ_SECONDS=60 ctest --test-dir build/sanitize --parallel "$(nproc)" --output-on-failure -R Fuzz

  # Without the sanitizers, under which this many seeds would take hours.
  cmake --preset release --log-level=WARNING -DSERPENTINE_TESTS=ON
  build_preset release simulation_tests
  SERPENTINE_SEEDS=10000 ctest --test-dir build/release --parallel "$(nproc)" --output-on-failure -R EveryGameEnds
  SERPENTINE_SEEDS=2000 ctest --test-dir build/release --parallel "$(nproc)" --output-on-failure -R EveryTournamentEnds
}

lint_shell() {
  shellcheck --external-sources run .ci/run scripts/stage scripts/store deploy/debian/p*
}

lint_cpp_format() {
  cpp_files | xargs clang-format-19 --dry-run --Werror
}

# Newer than the compiler, because earlier versions spend most of their time checking the libraries' headers.
lint_cpp() {
  with_large_pages run-clang-tidy-22 -p build/sanitize -j "$(build_jobs)" -quiet '^(?!.*embedded_files)'
}

run_format() {
  need_packages "${LINT_PACKAGES[@]}"
  need_node_modules all
  cpp_files | xargs clang-format-19 -i
  npm run --silent format
}
