# Builds examples/library with FetchContent from a git URL. Takes SOURCE and SCRATCH.
include(${CMAKE_CURRENT_LIST_DIR}/library_example.cmake)

file(REMOVE_RECURSE ${SCRATCH})

# A repository of the files as they are now, since the checkout's own lacks whatever has not been committed.
set(repository ${SCRATCH}/repository)
file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/src DESTINATION ${repository})

# Run from a git hook, these would point at the checkout's repository.
unset(ENV{GIT_DIR})
unset(ENV{GIT_INDEX_FILE})
unset(ENV{GIT_WORK_TREE})
set(ENV{GIT_CONFIG_GLOBAL} /dev/null)

function(run_git)
  execute_process(COMMAND git -C ${repository} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run_git(init --quiet --initial-branch=main)
run_git(add .)
run_git(-c user.name=Test -c user.email=test@localhost commit --quiet --message=Sources)

check_library_example(-DSERPENTINE_URL=file://${repository})

run_cmake(--install ${SCRATCH}/odds --prefix ${SCRATCH}/prefix)
if(EXISTS ${SCRATCH}/prefix)
  message(FATAL_ERROR "Serpentine added its own files to what the enclosing project installs")
endif()
