include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/serpentine-rules.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/serpentine-analysis.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/serpentine-formats.cmake)
  find_package(Boost 1.81 QUIET COMPONENTS json)
  if(TARGET Boost::json)
    include(${CMAKE_CURRENT_LIST_DIR}/serpentine-formats.cmake)
  endif()
endif()

foreach(serpentine_component IN LISTS Serpentine_FIND_COMPONENTS)
  if(TARGET serpentine::${serpentine_component})
    set(Serpentine_${serpentine_component}_FOUND TRUE)
  elseif(Serpentine_FIND_REQUIRED_${serpentine_component})
    set(Serpentine_FOUND FALSE)
    string(CONCAT Serpentine_NOT_FOUND_MESSAGE
      "There is no serpentine::${serpentine_component}. The components are rules, analysis and formats, "
      "which must have been built with SERPENTINE_FORMATS and needs Boost.JSON 1.81 or newer.")
  endif()
endforeach()
unset(serpentine_component)
