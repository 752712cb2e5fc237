# Makes the current folder the library serpentine::<name>, included as <serpentine/<name>/...>.
# The folder is reachable only through a link of its own, so an include from a module that is not a declared
# dependency fails to compile.
function(serpentine_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;PUBLIC;PRIVATE")
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root}/serpentine)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/serpentine/${name} SYMBOLIC)

  add_library(serpentine_${name} STATIC ${module_SOURCES})
  add_library(serpentine::${name} ALIAS serpentine_${name})
  set_target_properties(serpentine_${name} PROPERTIES EXPORT_NAME ${name})
  # One unit, in whichever project builds it, since the standard library's headers cost more than most of the files.
  set_target_properties(serpentine_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_features(serpentine_${name} PUBLIC cxx_std_23)
  target_include_directories(serpentine_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_link_libraries(serpentine_${name} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
endfunction()

# Compiles a folder's files into a module, as the map that `function` returns.
function(serpentine_embed name folder header function)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake)
  add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DHEADER=${header} -DFUNCTION=${function} -DOUTPUT=embedded_files.cpp
            -P ${script}
    DEPENDS ${files} ${script})
  target_sources(serpentine_${name} PRIVATE embedded_files.cpp)
  set_source_files_properties(embedded_files.cpp PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
