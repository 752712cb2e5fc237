# For the scripts that use the library from another project. They are given SOURCE and SCRATCH.

function(run_cmake)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect_output program expected)
  execute_process(COMMAND ${program} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
  if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "${program} printed\n${printed}\nin place of\n${expected}")
  endif()
endfunction()

# Builds and runs examples/library with GCC, as if the machine had none of the server's libraries. The arguments say
# where Serpentine is.
function(check_library_example)
  set(hidden Boost CLI11 fmt OpenSSL PkgConfig prometheus-cpp spdlog SQLite3)
  list(TRANSFORM hidden REPLACE ".+" "-DCMAKE_DISABLE_FIND_PACKAGE_\\0=ON")
  run_cmake(-S ${SOURCE}/examples/library -B ${SCRATCH}/odds -G Ninja -DCMAKE_CXX_COMPILER=g++ --no-warn-unused-cli
    ${hidden} ${ARGN})
  run_cmake(--build ${SCRATCH}/odds)
  file(READ ${SOURCE}/examples/library/output.txt expected)
  expect_output(${SCRATCH}/odds/odds "${expected}")
endfunction()
