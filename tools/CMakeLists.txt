add_executable(nightjar
  main.c commands/check.c commands/command.c commands/load.c commands/trace.c commands/verify.c)
target_link_libraries(nightjar PRIVATE nightjar_replay nightjar_system)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")
set_target_properties(nightjar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NIGHTJAR_HEADLESS)
  target_compile_definitions(nightjar PRIVATE NIGHTJAR_HEADLESS)
  return()
endif()

target_sources(nightjar PRIVATE commands/play.c)
target_link_libraries(nightjar PRIVATE nightjar_app)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(nightjar-art art/easel.c art/main.c art/plants.c art/things.c)
target_link_libraries(nightjar-art PRIVATE nightjar_terrain nightjar_platform)
set_target_properties(nightjar-art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
