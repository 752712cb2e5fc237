# shellcheck shell=bash

cpp_files() {
  find src tests bench examples -name '*.cpp' -o -name '*.hpp'
}

run_prepare() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLUSTER_PACKAGES[@]}" \
    "${LINT_PACKAGES[@]}"
  need_node_modules all
  build_web_client
  configure sanitize
}

run_tests() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLUSTER_PACKAGES[@]}"
  need_node_modules all
  run_build
  build_preset sanitize
  build_preset release serpentine-load

  local ctest=(ctest --test-dir build/sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error)
  local on_real_clocks='^(Store|EventLoop|Worker)\.' unhurried status=0
  "${ctest[@]}" -R "$on_real_clocks"
  # The other C++ tests only compute, and the suites below mostly wait, so they run side by side.
  nice -n 19 "${ctest[@]}" -E "$on_real_clocks" >build/ctest.log 2>&1 &
  unhurried=$!
  run_suites || status=$?
  wait "$unhurried" || status=$?
  cat build/ctest.log
  return "$status"
}

run_suites() {
  npm run --silent test:web || return
  # Against the sanitized server, which reports any memory fault or leak as it exits.
  SERPENTINE_BINARY=$PWD/build/sanitize/serpentine npm run --silent test:server || return
  SERPENTINE_BINARY=$PWD/build/sanitize/serpentine npm run --silent test:cluster || return
  SERPENTINE_BINARY=$PWD/build/sanitize/serpentine npm run --silent test:load || return
  npm run --silent test:browser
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

run_lint() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_BUILD_PACKAGES[@]}" "${LINT_PACKAGES[@]}"
  need_node_modules all
  configure sanitize

  shellcheck --external-sources run .ci/run scripts/store deploy/debian/p*
  cpp_files | xargs clang-format-19 --dry-run --Werror
  npm run --silent lint
  run-clang-tidy-19 -p build/sanitize -j "$(build_jobs)" -quiet '^(?!.*embedded_files)'
}

run_format() {
  need_packages "${LINT_PACKAGES[@]}"
  need_node_modules all
  cpp_files | xargs clang-format-19 -i
  npm run --silent format
}
