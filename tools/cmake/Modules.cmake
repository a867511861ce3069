# How every part of Nightjar is compiled.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# So that a module need not wait for those that it uses before it is compiled.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
include_directories(${PROJECT_SOURCE_DIR})
# Nothing uses x86 intrinsics, and reading them is most of the time to compile a file that uses SDL.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wvla -Wformat=2 -Wundef -Wcast-qual -Wwrite-strings
    # Nothing reads errno or floating-point flags after arithmetic, and pixel loops vectorise
    # only without them.
    -fno-math-errno -fno-trapping-math
    # A fused multiply and add rounds differently, and pictures should not depend on the processor.
    -ffp-contract=off)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # gcc packs a Vec argument into a register by way of the stack, which stalls the processor
    # for longer than the arithmetic takes. Loops are still vectorised.
    add_compile_options(-fno-tree-slp-vectorize)
  endif()
  if(NIGHTJAR_WERROR)
    add_compile_options(-Werror)
  endif()
  if(NIGHTJAR_SANITIZE)
    # -g1 is enough for files and lines in a report, and compiles faster.
    add_compile_options(-O1 -g1 -fsanitize=address,undefined,float-cast-overflow
                        -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # gcc's shared UBSan ignores log_path, through which the shell tests see its reports.
    add_link_options(-fsanitize=address,undefined,float-cast-overflow
                     $<$<C_COMPILER_ID:GNU>:-static-libubsan>)
  endif()
  if(NIGHTJAR_SANITIZE_THREADS)
    add_compile_options(-O1 -g1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
  endif()
  if(NIGHTJAR_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

# nightjar_module(FOLDER [PROGRAM name] [USES folders...] [LIBRARIES third-party...] [SYSTEM_CALLS])
#
# A module is the C files in one folder, and engine/base makes the target engine_base. It may
# include C's own headers, those of its libraries, and those of the modules that it uses, directly
# or not. Anything else fails the build. A module can use only those declared before it, so there
# can be no cycle.
function(nightjar_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module "SYSTEM_CALLS" "PROGRAM" "USES;LIBRARIES")
  string(REPLACE / _ target ${folder})
  string(REPLACE / _ used "${module_USES}")
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch])

  set(visible ${folder})
  foreach(other IN LISTS used)
    if(NOT TARGET ${other})
      message(FATAL_ERROR "${folder} uses ${other}, which is not among the modules before it")
    endif()
    get_target_property(theirs ${other} NIGHTJAR_VISIBLE)
    list(APPEND visible ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES visible)

  set(headers "")
  foreach(library IN LISTS module_LIBRARIES)
    get_target_property(prefix ${library} NIGHTJAR_HEADER_PREFIX)
    list(APPEND headers ${prefix})
  endforeach()
  if(module_SYSTEM_CALLS)
    set(headers .)
  endif()

  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  list(JOIN visible , folders)
  list(JOIN headers , headers)
  add_custom_command(OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMODULE=${folder} -DFOLDERS=${folders}
            -DHEADERS=${headers} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${files} ${check} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Checking what ${folder} includes" VERBATIM)

  if(module_PROGRAM)
    add_executable(${module_PROGRAM} ${files} ${target}.checked)
    set(target ${module_PROGRAM})
  else()
    add_library(${target} STATIC ${files} ${target}.checked)
  endif()
  target_link_libraries(${target} PUBLIC ${used} PRIVATE ${module_LIBRARIES})
  set_target_properties(${target} PROPERTIES NIGHTJAR_VISIBLE "${visible}")
endfunction()
