# One ctest for each back end, so that its servers start once.
add_executable(store_tests
  accounts_contract.cpp archive_contract.cpp cluster_test.cpp erasure_contract.cpp harness.cpp live_log_contract.cpp
  lobby_contract.cpp redis_url_test.cpp replica_quota_test.cpp session_cache_test.cpp sharing_contract.cpp sqlite_test.cpp)
set_target_properties(store_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(store_tests PRIVATE SERPENTINE_STORE_SCRIPT="${PROJECT_SOURCE_DIR}/scripts/store")
target_link_libraries(store_tests PRIVATE GTest::gmock GTest::gtest_main serpentine::store)
serpentine_not_fuzzed(store_tests)
add_test(NAME Store.sqlite COMMAND store_tests --gtest_filter=*/sqlite:RedisUrl.*:Quota.*:Sqlite.*)
add_test(NAME Store.cluster COMMAND store_tests --gtest_filter=-*/sqlite:RedisUrl.*:Quota.*:Sqlite.*)
