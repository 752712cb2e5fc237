serpentine_module(text
  SOURCES name.cpp unicode.cpp
  PUBLIC serpentine::rules
  PRIVATE PkgConfig::utf8proc)
