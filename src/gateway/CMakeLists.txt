find_package(OpenSSL 3 REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)

serpentine_module(gateway
  SOURCES
    api_routes.cpp client.cpp gateway.cpp metrics.cpp replies.cpp socket_frame.cpp socket_session.cpp throttle.cpp
    web_files.cpp
    net/http_connection.cpp net/server.cpp net/socket_connection.cpp net/transport.cpp
  PUBLIC serpentine::services
  PRIVATE fmt::fmt OpenSSL::SSL prometheus-cpp::core serpentine::text)

# The web client, as ./run leaves it in build/web. Without it the program still builds, and serves only the API.
set(SERPENTINE_WEB_DIR ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The built web client")
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${SERPENTINE_WEB_DIR}/*)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake)
add_custom_command(
  OUTPUT embedded_web_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${SERPENTINE_WEB_DIR} -DOUTPUT=embedded_web_files.cpp -P ${embed_script}
  DEPENDS ${web_files} ${embed_script}
  COMMENT "Embedding the web client")
target_sources(serpentine_gateway PRIVATE embedded_web_files.cpp)
set_source_files_properties(embedded_web_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
