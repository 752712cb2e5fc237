find_package(tl-expected REQUIRED)

serpentine_module(base
  SOURCES crypto.cpp passwords.cpp
  PUBLIC Boost::headers tl::expected
  PRIVATE PkgConfig::sodium)
