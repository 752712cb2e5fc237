find_package(CLI11 2.1 REQUIRED)

serpentine_module(cli
  SOURCES
    admin.cpp admin_lists.cpp
    analyze.cpp backup.cpp check.cpp generate.cpp migrate.cpp play.cpp render.cpp serve.cpp simulate.cpp verify.cpp
    addresses.cpp board_picture.cpp input.cpp lineup.cpp play_interactive.cpp progress_bar.cpp table_report.cpp
    terminal.cpp words.cpp
  PUBLIC serpentine::fairness
  PRIVATE serpentine::gateway serpentine::text fmt::fmt)

add_executable(serpentine
  main.cpp options/declare.cpp options/designer_commands.cpp options/operator_commands.cpp options/player_commands.cpp)
target_compile_definitions(serpentine PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(serpentine PRIVATE serpentine::cli CLI11::CLI11)

# It saves about an eighth of a move's processor time. The sanitizers bring an allocator of their own.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  find_package(mimalloc 2.0 REQUIRED)
  target_link_libraries(serpentine PRIVATE mimalloc)
endif()
set_target_properties(serpentine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
