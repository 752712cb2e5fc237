find_package(tl-expected REQUIRED)

serpentine_module(base
  SOURCES crypto.cpp passwords.cpp url.cpp
  PUBLIC Boost::headers tl::expected
  PRIVATE Boost::url PkgConfig::sodium)
