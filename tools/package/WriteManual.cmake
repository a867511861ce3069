# Writes the man page to PAGE, from nightjar.6.in and the help that PROGRAM prints.
cmake_minimum_required(VERSION 3.21)

function(ask variable)
  execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

ask(VERSION --version)
string(STRIP "${VERSION}" VERSION)
ask(overview --help)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
list(TRANSFORM names STRIP)

set(COMMANDS "")
foreach(name IN LISTS names)
  ask(help ${name} --help)
  string(REGEX REPLACE "\n  --help [^\n]*\n" "" help "${help}")
  string(REPLACE "\n\nOptions:" "" help "${help}")
  # Otherwise roff takes a line that begins with a quote or a full stop for a request.
  string(REGEX REPLACE "\n(['.])" "\n\\\\&\\1" help "${help}")
  string(REGEX REPLACE "\n  (-[^ ]+( [^ ]+)?)  +" "\n.TP\n.B \\1\n" help "${help}")
  string(REGEX REPLACE "^Usage: nightjar ([^\n]*)\n\n" ".SS \"\\1\"\n" help "${help}")
  string(REGEX REPLACE "([ [])--" "\\1\\\\-\\\\-" help "${help}")
  string(REGEX REPLACE "([ [])-" "\\1\\\\-" help "${help}")
  string(APPEND COMMANDS "${help}\n")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/nightjar.6.in ${PAGE} @ONLY)
