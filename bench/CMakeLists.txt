add_executable(measure_playability measure_playability.cpp)
target_link_libraries(measure_playability PRIVATE serpentine::rules fmt::fmt)

add_executable(measure_dice_audit measure_dice_audit.cpp)
target_link_libraries(measure_dice_audit PRIVATE serpentine::fairness fmt::fmt)
