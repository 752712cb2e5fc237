# shellcheck shell=bash

run_package() {
  need_packages "${DEB_PACKAGES[@]}"
  run_build
  cpack --config build/release/CPackConfig.cmake
}
