nightjar_module(engine/base)
nightjar_module(engine/text USES engine/base LIBRARIES Iconv::Iconv)
nightjar_module(engine/world USES engine/base)
nightjar_module(engine/system USES engine/text SYSTEM_CALLS)
target_compile_definitions(engine_system PRIVATE _XOPEN_SOURCE=700)

# Without libzip, absent.c takes the place of the files that call it.
if(NIGHTJAR_HEADLESS)
  add_library(Library::zip INTERFACE IMPORTED)
  set_target_properties(Library::zip PROPERTIES NIGHTJAR_HEADER_PREFIX zip)
  set_source_files_properties(zip/libzip_read.c zip/libzip_write.c PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(zip/absent.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
nightjar_module(engine/zip USES engine/system LIBRARIES Library::zip)

if(NIGHTJAR_HEADLESS)
  return()
endif()

nightjar_module(engine/sight USES engine/text engine/world LIBRARIES Library::Chipmunk)
nightjar_module(engine/raster USES engine/base)
nightjar_module(engine/terrain USES engine/world engine/raster)
nightjar_module(engine/painter USES engine/terrain)
nightjar_module(engine/mixer USES engine/base)
nightjar_module(engine/audio USES engine/mixer engine/system LIBRARIES Library::SDL2)
nightjar_module(engine/platform USES engine/system engine/raster
                LIBRARIES Library::SDL2_gfx Library::SDL2 Library::stb Library::Fontconfig)
