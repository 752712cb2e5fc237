find_package(OpenSSL 3 REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)

serpentine_module(gateway
  SOURCES
    account_routes.cpp api_routes.cpp board_routes.cpp game_routes.cpp studio_routes.cpp
    client.cpp gateway.cpp metrics.cpp replies.cpp socket_frame.cpp socket_session.cpp throttle.cpp web_files.cpp
    net/http_connection.cpp net/server.cpp net/socket_connection.cpp net/transport.cpp
  PUBLIC serpentine::services
  PRIVATE fmt::fmt OpenSSL::SSL prometheus-cpp::core serpentine::text)

# The web client, as ./run leaves it in build/web. Without it the program still builds, and serves only the API.
serpentine_embed(gateway ${PROJECT_SOURCE_DIR}/build/web
  serpentine/gateway/web_files.hpp serpentine::gateway::embedded_web_files)
