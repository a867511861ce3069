# How every part of Nightjar is compiled.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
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
    add_link_options(-fsanitize=address,undefined,float-cast-overflow)
  endif()
endif()

# nightjar_module(NAME SOURCES... [USES modules...] [LIBRARIES third-party...])
# Makes the library nightjar_NAME. Third-party libraries stay private to it.
function(nightjar_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  list(TRANSFORM module_USES PREPEND nightjar_)
  add_library(nightjar_${name} STATIC ${module_UNPARSED_ARGUMENTS})
  target_link_libraries(nightjar_${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()
