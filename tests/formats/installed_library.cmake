# Follows docs/library.md as a user would: builds the library alone, installs it, and builds and runs the page's example
# against the installed copy, and then examples/library. Takes SOURCE, SCRATCH and COMPILER.
include(${SOURCE}/tests/package/library_example.cmake)

file(REMOVE_RECURSE ${SCRATCH})
file(READ ${SOURCE}/docs/library.md page)

function(first_block language result)
  if(NOT page MATCHES "```${language}\n([^`]*)```")
    message(FATAL_ERROR "docs/library.md has no ${language} block")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

set(tools -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER})
run_cmake(-S ${SOURCE} -B ${SCRATCH}/library ${tools} -DSERPENTINE_PROGRAM=OFF)
run_cmake(--build ${SCRATCH}/library)
run_cmake(--install ${SCRATCH}/library --prefix ${SCRATCH}/prefix)

first_block(cmake project)
first_block(cpp program)
first_block(text expected)

# Including every installed header shows that none needs one that was left behind.
file(GLOB_RECURSE headers RELATIVE ${SCRATCH}/prefix/include ${SCRATCH}/prefix/include/*)
foreach(header IN LISTS headers)
  string(APPEND program "#include <${header}>\n")
endforeach()

file(WRITE ${SCRATCH}/example/CMakeLists.txt "${project}")
file(WRITE ${SCRATCH}/example/main.cpp "${program}")
run_cmake(-S ${SCRATCH}/example -B ${SCRATCH}/example/build ${tools} -DCMAKE_PREFIX_PATH=${SCRATCH}/prefix)
run_cmake(--build ${SCRATCH}/example/build)
expect_output(${SCRATCH}/example/build/example "${expected}")

check_library_example(-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix)
