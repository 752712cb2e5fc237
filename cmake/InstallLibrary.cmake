# Installs the library: the rules, their analysis and formats. Programs built on these headers must keep compiling with
# every later version, so a header is public only by being listed here.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(public_headers_of_rules
  board.hpp board_builder.hpp built_in_boards.hpp cell_effect.hpp dice.hpp game.hpp game_state.hpp invalid_input.hpp
  items.hpp jump.hpp offer.hpp playability.hpp rule_set.hpp turn_result.hpp)
set(public_headers_of_analysis
  analysis.hpp bots.hpp effort.hpp forecaster.hpp generator.hpp odds.hpp review.hpp simulation.hpp)
set(public_headers_of_formats analysis_json.hpp board_json.hpp json.hpp rules_json.hpp turn_json.hpp turn_text.hpp
  board_csv.hpp board_import.hpp board_svg.hpp review_json.hpp)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Serpentine)

# Each module is exported by itself, so that a project without Boost can load those that do not need it.
foreach(module IN ITEMS rules analysis formats)
  if(NOT TARGET serpentine_${module})
    continue()
  endif()
  list(TRANSFORM public_headers_of_${module} PREPEND ${PROJECT_SOURCE_DIR}/src/${module}/ OUTPUT_VARIABLE headers)
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/serpentine/${module} COMPONENT library)
  install(TARGETS serpentine_${module} EXPORT serpentine-${module} COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT serpentine-${module} NAMESPACE serpentine:: DESTINATION ${package_folder} COMPONENT library)
endforeach()

write_basic_package_version_file(${PROJECT_BINARY_DIR}/SerpentineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/SerpentineConfig.cmake ${PROJECT_BINARY_DIR}/SerpentineConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)
