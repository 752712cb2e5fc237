serpentine_module(formats
  SOURCES board_json.cpp json.cpp object_reader.cpp rules_json.cpp turn_json.cpp turn_text.cpp
  PUBLIC serpentine::rules Boost::json)
