# shellcheck shell=bash

run_package() {
  need_packages "${DEB_PACKAGES[@]}"
  run_build
  cpack --config build/release/CPackConfig.cmake
}

# After run_tests, which has built the program.
run_package_tests() {
  need_packages "${DEB_PACKAGES[@]}" "${DEB_TEST_PACKAGES[@]}"
  npm run --silent test:package
}
