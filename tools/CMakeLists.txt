set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

nightjar_module(tools/cli_support USES game/solve game/reduce game/pack)
nightjar_module(tools/text_commands USES tools/cli_support game/edit game/generate game/why)
nightjar_module(tools/headless_build USES tools/cli_support game/asset_paths)

if(NIGHTJAR_HEADLESS)
  nightjar_module(tools PROGRAM nightjar USES tools/text_commands tools/headless_build)
  target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}"
                             NIGHTJAR_HEADLESS)
  return()
endif()

nightjar_module(tools/language_server USES game/language game/art LIBRARIES Library::cJSON)
target_compile_definitions(tools_language_server PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")
nightjar_module(tools/bench USES game/screens/design game/screens/watch game/generate
                tools/language_server LIBRARIES Library::SDL2)
nightjar_module(tools/graphical_commands USES tools/cli_support tools/bench game/screens)
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/nightjar)
set_source_files_properties(graphical_commands/resources.c PROPERTIES COMPILE_DEFINITIONS
  "NIGHTJAR_DATA_FROM_PROGRAM=\"${data}\"")
nightjar_module(tools PROGRAM nightjar USES tools/text_commands tools/graphical_commands)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")
# The program looks beside itself, so it need not know where it was built.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  foreach(folder assets levels)
    add_custom_command(TARGET nightjar POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E create_symlink
                       ${PROJECT_SOURCE_DIR}/${folder} $<TARGET_FILE_DIR:nightjar>/${folder})
  endforeach()
endif()

nightjar_module(tools/art/sound USES game/sound)
nightjar_module(tools/art/props USES game/art)
nightjar_module(tools/art PROGRAM nightjar-art USES tools/art/props tools/art/sound)

# `nightjar bench --replay` preloads it into the programs that it times.
add_library(nightjar-frame-probe MODULE bench/probe/frame_probe.c)
set_target_properties(nightjar-frame-probe PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(nightjar-frame-probe PRIVATE _GNU_SOURCE)
target_link_libraries(nightjar-frame-probe PRIVATE Library::SDL2 ${CMAKE_DL_LIBS})
add_dependencies(nightjar nightjar-frame-probe)

nightjar_module(tools/bench/scale PROGRAM nightjar-bench-scale USES tools/bench)
nightjar_module(tools/bench/sight PROGRAM nightjar-bench-sight USES tools/cli_support tools/bench)
if(NIGHTJAR_CGAL)
  enable_language(CXX)
  find_package(CGAL REQUIRED)
  add_library(bench_peer STATIC bench/sight/peer_cgal.cpp)
  # The project's warnings are for its own C.
  set_target_properties(bench_peer PROPERTIES COMPILE_OPTIONS "" CXX_STANDARD 17)
  target_link_libraries(bench_peer PRIVATE CGAL::CGAL)
  target_link_libraries(nightjar-bench-sight PRIVATE bench_peer)
  set_source_files_properties(bench/sight/peer_none.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
