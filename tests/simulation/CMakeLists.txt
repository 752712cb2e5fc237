add_library(simulated_node STATIC node.cpp shared_store.cpp)
set_target_properties(simulated_node PROPERTIES UNITY_BUILD ON)
target_include_directories(simulated_node PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(simulated_node PUBLIC serpentine::gateway)

serpentine_tests(simulation
  SOURCES cup.cpp player.cpp replica_test.cpp simulation_test.cpp witness.cpp world.cpp
  LIBRARIES simulated_node fmt::fmt PkgConfig::sodium)
