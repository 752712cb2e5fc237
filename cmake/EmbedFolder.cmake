# Writes OUTPUT, a C++ file that defines FUNCTION, declared in HEADER, as a map of the files under FOLDER.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(path IN LISTS paths)
  file(SIZE ${FOLDER}/${path} size)
  file(READ ${FOLDER}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "      {\"/${path}\", std::string(\"${bytes}\", ${size})},\n")
endforeach()

file(WRITE ${OUTPUT} "#include <${HEADER}>

auto ${FUNCTION}() -> decltype(${FUNCTION}()) {
  return {
${entries}  };
}
")
