find_package(CLI11 2.1 REQUIRED)

serpentine_module(cli
  SOURCES
    admin.cpp admin_lists.cpp
    analyze.cpp backup.cpp check.cpp generate.cpp migrate.cpp play.cpp render.cpp serve.cpp simulate.cpp verify.cpp
    addresses.cpp board_picture.cpp input.cpp lineup.cpp play_interactive.cpp progress_bar.cpp table_report.cpp
    terminal.cpp words.cpp
  PUBLIC serpentine::fairness
  PRIVATE serpentine::gateway serpentine::text Boost::url fmt::fmt)

add_executable(serpentine
  main.cpp options/declare.cpp options/designer_commands.cpp options/operator_commands.cpp options/player_commands.cpp)
target_compile_definitions(serpentine PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(serpentine PRIVATE serpentine::cli CLI11::CLI11)

# With thousands of sockets an allocation is mostly a cache miss, and tcmalloc, which hands back what was freed last,
# takes half of mimalloc's time. The sanitizers bring an allocator of their own.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  find_library(TCMALLOC_LIBRARY NAMES tcmalloc_minimal libtcmalloc_minimal.so.4 REQUIRED)
  target_link_libraries(serpentine PRIVATE ${TCMALLOC_LIBRARY})
endif()
set_target_properties(serpentine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
