# Fails if a module includes what it may not. nightjar_module runs it as part of the build.
#   ROOT, MODULE   the project, and the module's folder in it
#   FOLDERS        the modules that it may include, with commas between
#   HEADERS        how the names of the libraries' headers that it may include begin
cmake_minimum_required(VERSION 3.21)

set(standard assert complex ctype errno fenv float inttypes limits locale math setjmp stdalign
    stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string time)
list(TRANSFORM standard APPEND .h)
string(REPLACE , ";" folders ${FOLDERS})
string(REPLACE , | prefixes "${HEADERS}")

file(GLOB files RELATIVE ${ROOT} ${ROOT}/${MODULE}/*.[ch])
foreach(file IN LISTS files)
  file(STRINGS ${ROOT}/${file} includes REGEX "^ *# *include")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"(.*)\"")
      set(header ${CMAKE_MATCH_1})
      cmake_path(GET header PARENT_PATH folder)
      if(NOT folder IN_LIST folders)
        message(SEND_ERROR "${file} includes ${header}, but ${MODULE} does not use '${folder}'")
      endif()
    elseif(line MATCHES "<(.*)>")
      set(header ${CMAKE_MATCH_1})
      if(NOT header IN_LIST standard AND NOT (prefixes AND header MATCHES "^(${prefixes})"))
        message(SEND_ERROR "${file} includes <${header}>, which is not for ${MODULE} to use")
      endif()
    endif()
  endforeach()
endforeach()
