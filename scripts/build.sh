# shellcheck shell=bash

build_web_client() {
  local stamp=build/web.sources sources
  sources=$(find web package-lock.json vite.config.ts -type f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
  if [[ -f build/web/index.html && -f $stamp && $(<"$stamp") == "$sources" ]]; then
    return 0
  fi
  need_node_modules build
  echo "Building the web client" >&2
  npm run --silent build >&2
  echo "$sources" >"$stamp"
}

configure() {
  [[ build/$1/build.ninja -nt CMakePresets.json ]] || cmake --preset "$1" >/dev/null
}

# A file that includes Beast takes a gigabyte to compile, so memory limits the jobs as well as cores.
build_jobs() {
  local cores gigabytes room
  cores=$(nproc)
  gigabytes=$(awk '/^MemTotal/ { print int($2 / 1048576) }' /proc/meminfo)
  room=$((gigabytes / ${GIGABYTES_PER_JOB:-1}))
  echo $((room < 1 ? 1 : room < cores ? room : cores))
}

# clang walks through so much memory that large pages save it a twentieth of its time.
with_large_pages() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"
}

build_preset() {
  configure "$1"
  # In this mode ccache does not preprocess a file that it has never seen.
  CCACHE_DEPEND=1 with_large_pages cmake --build "build/$1" --parallel "$(build_jobs)" --target "${2:-all}" >&2
}

run_build() {
  need_packages "${BUILD_PACKAGES[@]}"
  build_web_client
  [[ -x build/release/serpentine ]] || echo "Building the server. The first time takes a few minutes." >&2
  build_preset release serpentine
}
