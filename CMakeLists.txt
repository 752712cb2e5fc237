cmake_minimum_required(VERSION 3.25)
project(Serpentine VERSION 0.1.0 LANGUAGES CXX)

option(SERPENTINE_PROGRAM "Build the serpentine program as well as the library" ON)
option(SERPENTINE_TESTS "Build the tests" OFF)

include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)

find_package(Boost 1.81 REQUIRED COMPONENTS json)

# Each folder may use only those before it.
add_subdirectory(src/rules)
add_subdirectory(src/analysis)
add_subdirectory(src/formats)
include(cmake/Install.cmake)

if(SERPENTINE_PROGRAM)
  find_package(fmt REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

  add_subdirectory(src/text)
  add_subdirectory(src/fairness)
  add_subdirectory(src/table)
  add_subdirectory(src/lobby)
  add_subdirectory(src/tournament)
  add_subdirectory(src/async)
  add_subdirectory(src/store)
  add_subdirectory(src/services)
  add_subdirectory(src/gateway)
  add_subdirectory(src/cli)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

if(SERPENTINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
