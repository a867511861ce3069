# Finds the third-party libraries and fonts. Each library becomes the target Library::NAME.

set(missing "")

# Chipmunk ships neither a CMake nor a pkg-config file, so all are found the same plain way.
function(nightjar_find name header library package)
  string(REGEX MATCH "^[A-Za-z]+" prefix ${header})
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN})
  find_library(${name}_LIBRARY ${library})
  if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
    add_library(Library::${name} UNKNOWN IMPORTED)
    set_target_properties(Library::${name} PROPERTIES
      IMPORTED_LOCATION "${${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}"
      NIGHTJAR_HEADER_PREFIX ${prefix})
  elseif(package)
    set(missing ${missing} "${name} (${package})" PARENT_SCOPE)
  endif()
endfunction()

nightjar_find(SDL2 SDL.h SDL2 libsdl2-dev SDL2)
nightjar_find(SDL2_gfx SDL2_gfxPrimitives.h SDL2_gfx libsdl2-gfx-dev SDL2)
nightjar_find(Chipmunk chipmunk/chipmunk.h chipmunk libchipmunk-dev)
nightjar_find(Fontconfig fontconfig/fontconfig.h fontconfig libfontconfig-dev)
nightjar_find(cJSON cjson/cJSON.h cjson libcjson-dev)
nightjar_find(zip zip.h zip libzip-dev)
nightjar_find(cmocka cmocka.h cmocka "")

# stb is headers only; engine/platform/stb.c compiles the parts in use.
find_path(stb_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
if(stb_INCLUDE_DIR)
  add_library(Library::stb INTERFACE IMPORTED)
  set_target_properties(Library::stb PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${stb_INCLUDE_DIR}" NIGHTJAR_HEADER_PREFIX stb_)
else()
  list(APPEND missing "stb (libstb-dev)")
endif()

# The first of the named font files that is installed.
function(nightjar_find_font variable package)
  foreach(file IN LISTS ARGN)
    if(NOT EXISTS "${${variable}}")
      file(GLOB_RECURSE found "/usr/share/fonts/${file}" "/usr/local/share/fonts/${file}"
           "$ENV{HOME}/.local/share/fonts/${file}")
      list(POP_FRONT found first)
      set(${variable} "${first}" CACHE FILEPATH "A TrueType or OpenType font" FORCE)
    endif()
  endforeach()
  if(NOT EXISTS "${${variable}}")
    set(missing ${missing} "a font (${package}, or set ${variable})" PARENT_SCOPE)
  endif()
endfunction()

set(any_font DejaVuSans.ttf NotoSans-Regular.ttf LiberationSans-Regular.ttf Arial.ttf)
nightjar_find_font(NIGHTJAR_TITLE_FONT fonts-vollkorn Vollkorn-SemiBold.ttf DejaVuSerif.ttf
                   NotoSerif-Regular.ttf ${any_font})
nightjar_find_font(NIGHTJAR_TEXT_FONT fonts-inter Inter-Medium.otf Inter-Medium.ttf ${any_font})

if(missing)
  list(JOIN missing "\n  " missing)
  message(FATAL_ERROR "Nightjar needs these (Debian's package in brackets):\n  ${missing}\n"
                      "tools/run installs them. -DNIGHTJAR_HEADLESS=ON builds without them.")
endif()

find_library(MATH_LIBRARY m)
if(MATH_LIBRARY)
  link_libraries(${MATH_LIBRARY})
endif()
