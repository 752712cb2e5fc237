serpentine_module(formats
  SOURCES board_json.cpp json.cpp object_reader.cpp rules_json.cpp turn_json.cpp turn_text.cpp
    analysis_json.cpp board_csv.cpp board_import.cpp board_svg.cpp formula_guard.cpp
    import/counted_layout.cpp import/dates.cpp import/draft.cpp import/encoding.cpp import/header.cpp
    import/json_layout.cpp import/list_layout.cpp import/notes.cpp import/other_columns.cpp import/phrase.cpp
    import/rows.cpp import/section.cpp import/statement.cpp import/vocabulary.cpp
    svg/canvas.cpp svg/figures.cpp svg/lettering.cpp svg/snake.cpp
  PUBLIC serpentine::analysis serpentine::rules Boost::json)
