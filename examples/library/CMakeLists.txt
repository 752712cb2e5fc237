cmake_minimum_required(VERSION 3.25)
project(Odds LANGUAGES CXX)

set(SERPENTINE_URL "" CACHE STRING "A git repository to fetch Serpentine from, in place of an installed copy")
set(SERPENTINE_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(SERPENTINE_URL)
  include(FetchContent)
  FetchContent_Declare(Serpentine GIT_REPOSITORY ${SERPENTINE_URL} GIT_TAG ${SERPENTINE_TAG})
  FetchContent_MakeAvailable(Serpentine)
else()
  find_package(Serpentine 0.1 REQUIRED)
endif()

add_executable(odds main.cpp)
target_link_libraries(odds PRIVATE serpentine::rules serpentine::analysis)
