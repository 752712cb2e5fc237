pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)

serpentine_module(text
  SOURCES folding.cpp likeness.cpp name.cpp unicode.cpp word_filter.cpp
  PUBLIC serpentine::rules
  PRIVATE PkgConfig::icu PkgConfig::utf8proc)
