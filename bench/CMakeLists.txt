add_executable(measure_playability measure_playability.cpp)
target_link_libraries(measure_playability PRIVATE serpentine::rules fmt::fmt)

add_executable(measure_dice_audit measure_dice_audit.cpp)
target_link_libraries(measure_dice_audit PRIVATE serpentine::fairness fmt::fmt)

add_executable(measure_generator measure_generator.cpp)
target_link_libraries(measure_generator PRIVATE serpentine::analysis fmt::fmt)

add_executable(measure_analysis measure_analysis.cpp)
target_link_libraries(measure_analysis PRIVATE serpentine::analysis fmt::fmt)

add_executable(measure_strategy measure_strategy.cpp)
target_include_directories(measure_strategy PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(measure_strategy PRIVATE serpentine::analysis fmt::fmt)

add_executable(measure_lobby measure_lobby.cpp)
target_include_directories(measure_lobby PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(measure_lobby PRIVATE serpentine::services fmt::fmt)

add_subdirectory(load/generator)
