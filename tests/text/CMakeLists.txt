serpentine_tests(text SOURCES folding_test.cpp likeness_test.cpp name_test.cpp unicode_test.cpp LIBRARIES serpentine::text)
