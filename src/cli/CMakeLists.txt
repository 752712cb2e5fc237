find_package(CLI11 2.1 REQUIRED)

serpentine_module(cli
  SOURCES
    addresses.cpp backup.cpp board_picture.cpp check.cpp input.cpp migrate.cpp play.cpp play_interactive.cpp serve.cpp
    generate.cpp render.cpp terminal.cpp verify.cpp words.cpp
    analyze.cpp progress_bar.cpp simulate.cpp table_report.cpp
  PUBLIC serpentine::fairness
  PRIVATE serpentine::gateway serpentine::text fmt::fmt)

add_executable(serpentine main.cpp)
target_compile_definitions(serpentine PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(serpentine PRIVATE serpentine::cli CLI11::CLI11)
set_target_properties(serpentine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
