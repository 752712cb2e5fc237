find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

serpentine_module(store
  SOURCES ${sources}
  PUBLIC serpentine::async serpentine::lobby serpentine::table serpentine::tournament
  PRIVATE serpentine::text fmt::fmt OpenSSL::SSL PkgConfig::hiredis PkgConfig::libpq SQLite::SQLite3)

serpentine_embed(store ${CMAKE_CURRENT_SOURCE_DIR}/redis/lua
  serpentine/store/redis/scripts.hpp serpentine::store::embedded_lua_files)
