# libFuzzer is guided by coverage, which only a build with -fsanitize=fuzzer-no-link records.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link" OR NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  return()
endif()

# Builds <name>_fuzzer.cpp, and tests it for RUNS inputs grown from corpus/<name>.
function(serpentine_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "RUNS" "LIBRARIES")
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${fuzzer_LIBRARIES})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_test(NAME Fuzz.${name}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-fuzzer $<TARGET_FILE:${name}_fuzzer>
            ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name} ${fuzzer_RUNS})
endfunction()

serpentine_fuzzer(board RUNS 20000 LIBRARIES serpentine::formats)
serpentine_fuzzer(import RUNS 2000 LIBRARIES serpentine::formats)
serpentine_fuzzer(rules RUNS 20000 LIBRARIES serpentine::formats)
serpentine_fuzzer(record RUNS 10000 LIBRARIES serpentine::fairness)
serpentine_fuzzer(name RUNS 20000 LIBRARIES serpentine::text)
serpentine_fuzzer(frame RUNS 20000 LIBRARIES serpentine::gateway)
serpentine_fuzzer(request RUNS 1500 LIBRARIES simulated_node)
serpentine_fuzzer(redis_url RUNS 20000 LIBRARIES serpentine::store)
