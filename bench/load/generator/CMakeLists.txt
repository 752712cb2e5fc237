# It links none of the server's modules, so that it judges the server only by what the protocol shows.
find_package(OpenSSL 3 REQUIRED)

add_executable(serpentine-load
  classic.cpp conductor.cpp crew.cpp game.cpp http.cpp main.cpp network.cpp records.cpp report.cpp settings.cpp
  stream.cpp table_opening.cpp table_play.cpp tally.cpp transcript.cpp usage.cpp viewer.cpp web_socket.cpp worker.cpp)
target_link_libraries(serpentine-load PRIVATE Boost::json Boost::url fmt::fmt OpenSSL::SSL)
set_target_properties(serpentine-load PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
