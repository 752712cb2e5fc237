serpentine_module(text
  SOURCES folding.cpp name.cpp unicode.cpp word_filter.cpp
  PUBLIC serpentine::rules
  PRIVATE PkgConfig::utf8proc)
