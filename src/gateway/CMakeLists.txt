find_package(OpenSSL 3 REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)

set(protocol_sources
  account_routes.cpp api_routes.cpp board_routes.cpp game_routes.cpp profile_routes.cpp queue_routes.cpp
  social_routes.cpp studio_routes.cpp tournament_routes.cpp
  known_devices.cpp list_cookie.cpp password_limits.cpp waiting_guests.cpp
  client.cpp gateway.cpp lobby_json.cpp metrics.cpp replies.cpp socket_frame.cpp socket_session.cpp strain.cpp throttle.cpp
  header_text.cpp monitoring.cpp router.cpp target.cpp web_files.cpp)
set(net_sources net/certificate.cpp net/http_connection.cpp net/http_holders.cpp
  net/server.cpp net/socket_connection.cpp net/transport.cpp)

serpentine_module(gateway
  SOURCES ${protocol_sources} ${net_sources}
  PUBLIC serpentine::services
  PRIVATE Boost::url fmt::fmt OpenSSL::SSL prometheus-cpp::core serpentine::text)

# Beast is slow to compile, so its files are built beside the rest and not after each edit to it.
set_source_files_properties(${net_sources} PROPERTIES UNITY_GROUP net)
set_source_files_properties(${protocol_sources} PROPERTIES UNITY_GROUP protocol)
set_target_properties(serpentine_gateway PROPERTIES UNITY_BUILD_MODE GROUP)

# The web client, as ./run leaves it in build/web. Without it the program still builds, and serves only the API.
serpentine_embed(gateway ${PROJECT_SOURCE_DIR}/build/web
  serpentine/gateway/web_files.hpp serpentine::gateway::embedded_web_files)
