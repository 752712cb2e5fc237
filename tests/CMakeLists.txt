find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Recording coverage for libFuzzer adds a quarter to the time of compiling, so it is left out of what no fuzzer reaches.
# The linker keeps a program's own copy of a template, so this also takes it out of most of the standard library.
function(serpentine_not_fuzzed)
  foreach(target IN LISTS ARGV)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-fno-sanitize=fuzzer-no-link>)
  endforeach()
endfunction()

serpentine_not_fuzzed(serpentine_analysis serpentine_cli serpentine)

# One test program for a folder. Its files are compiled as one unit, since GoogleTest's headers cost more than the tests.
function(serpentine_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${tests_SOURCES})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE SERPENTINE_CASES="${PROJECT_SOURCE_DIR}/tests/cases")
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${tests_LIBRARIES})
  serpentine_not_fuzzed(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

# Tests play and solve many thousands of games, which takes minutes unoptimised.
target_compile_options(serpentine_rules PRIVATE $<$<CONFIG:Debug>:-O1>)
target_compile_options(serpentine_analysis PRIVATE $<$<CONFIG:Debug>:-O1>)

add_subdirectory(rules)
add_subdirectory(analysis)
add_subdirectory(formats)
add_subdirectory(text)
add_subdirectory(fairness)
add_subdirectory(table)
add_subdirectory(lobby)
add_subdirectory(tournament)
add_subdirectory(async)
add_subdirectory(store)
add_subdirectory(simulation)
add_subdirectory(gateway)
add_subdirectory(cli)
add_subdirectory(fuzz)
