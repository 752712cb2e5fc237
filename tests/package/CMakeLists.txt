add_test(NAME FetchedLibrary.BuildsTheExampleWithGcc
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/fetched
          -P ${CMAKE_CURRENT_SOURCE_DIR}/fetched_library.cmake)
