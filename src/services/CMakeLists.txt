file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

serpentine_module(services
  SOURCES ${sources}
  PUBLIC serpentine::store serpentine::text
  PRIVATE fmt::fmt)
