# shellcheck shell=bash
# The Debian 12 packages that each job needs. After the colon is a command or a file that shows it is installed, so that
# a tool from elsewhere counts too.

BUILD_PACKAGES=(
  clang-19:clang++-19
  lld-19:ld.lld-19
  cmake:cmake
  ninja-build:ninja
  ccache:ccache
  pkgconf:pkg-config
  nodejs:node
  npm:npm
  ca-certificates:/etc/ssl/certs
  libboost1.81-dev:include/boost/beast.hpp
  libboost-json1.81-dev:lib/libboost_json.so
  libboost-url1.81-dev:lib/libboost_url.so
  libcli11-dev:include/CLI/CLI.hpp
  libexpected-dev:include/tl/expected.hpp
  libfmt-dev:include/fmt/core.h
  libhiredis-dev:include/hiredis/hiredis.h
  libicu-dev:include/unicode/uspoof.h
  libpq-dev:lib/libpq.so
  libsodium-dev:include/sodium.h
  libspdlog-dev:include/spdlog/spdlog.h
  libsqlite3-dev:include/sqlite3.h
  libssl-dev:include/openssl/ssl.h
  libtcmalloc-minimal4:lib/libtcmalloc_minimal.so.4
  libutf8proc-dev:include/utf8proc.h
  prometheus-cpp-dev:include/prometheus/histogram.h
)

CLUSTER_PACKAGES=(
  curl:curl
  haproxy:haproxy
  postgresql-15:initdb
  postgresql-client-15:psql
  redis-server:redis-server
  redis-tools:redis-cli
  util-linux:setpriv
)

DEB_PACKAGES=(
  binutils:strip
  dpkg-dev:dpkg-shlibdeps
  file:file
)

DEB_TEST_PACKAGES=(
  strace:strace
  systemd:systemd-analyze
)

TEST_BUILD_PACKAGES=(
  g++:g++
  git:git
  libclang-rt-19-dev:lib/llvm-19/lib/clang/19/include/sanitizer/asan_interface.h
  libgmock-dev:include/gmock/gmock.h
  libgtest-dev:include/gtest/gtest.h
  librapidcheck-dev:include/rapidcheck.h
)

TEST_PACKAGES=(
  chromium-headless-shell:chromium-headless-shell
  fonts-noto-core:share/fonts/truetype/noto/NotoSans-Regular.ttf
  fonts-noto-color-emoji:share/fonts/truetype/noto/NotoColorEmoji.ttf
  openssl:openssl
  sqlite3:sqlite3
  strace:strace
  util-linux:prlimit
)

BENCHMARK_PACKAGES=(
  chromium:chromium
)

LINT_PACKAGES=(
  clang-format-19:clang-format-19
  clang-tidy-22:clang-tidy-22
  shellcheck:shellcheck
)

is_installed() {
  local sign=$1 prefix
  if [[ $sign == /* ]]; then
    [[ -e $sign ]]
  elif [[ $sign != */* ]]; then
    command -v "$sign" >/dev/null || [[ -x /usr/sbin/$sign ]] || compgen -G "/usr/lib/postgresql/*/bin/$sign" >/dev/null
  else
    for prefix in /usr /usr/local; do
      # Some files sit in a folder named for the architecture.
      compgen -G "$prefix/$sign" >/dev/null && return 0
      compgen -G "$prefix/${sign%%/*}/*-linux-*/${sign#*/}" >/dev/null && return 0
      compgen -G "$prefix/${sign%%/*}64/${sign#*/}" >/dev/null && return 0
    done
    return 1
  fi
}

need_packages() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    is_installed "${entry#*:}" || missing+=("${entry%%:*}")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Install your system's equivalents of these Debian 12 packages, then try again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    exit 1
  fi
  if [[ $EUID -ne 0 ]]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# $1 is "build" for what the web client's build needs, or "all".
need_node_modules() {
  local stamp=node_modules/.installed lock
  lock=$(sha256sum <package-lock.json)
  if [[ -f $stamp && ($(<"$stamp") == "all $lock" || $(<"$stamp") == "$1 $lock") ]]; then
    return 0
  fi
  echo "Installing the npm packages" >&2
  npm ci --no-audit --no-fund --loglevel=error "$([[ $1 == build ]] && echo --omit=dev || echo --include=dev)" >&2
  echo "$1 $lock" >"$stamp"
}
