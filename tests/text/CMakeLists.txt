serpentine_tests(text SOURCES name_test.cpp unicode_test.cpp LIBRARIES serpentine::text)
