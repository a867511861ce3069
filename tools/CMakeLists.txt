nightjar_module(command
  commands/command.c commands/deadline.c commands/load.c commands/odometer.c commands/solving.c
  USES why design system)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(nightjar
  main.c commands/check.c commands/diff.c commands/fmt.c commands/new.c commands/solve.c
  commands/trace.c commands/verdict.c commands/verify.c commands/why.c)
target_link_libraries(nightjar PRIVATE nightjar_command)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")

if(NIGHTJAR_HEADLESS)
  target_compile_definitions(nightjar PRIVATE NIGHTJAR_HEADLESS)
  return()
endif()

target_sources(nightjar PRIVATE
  bench/edits.c bench/frames.c bench/hamlet.c bench/seeks.c bench/solves.c bench/ticks.c
  bench/woodland.c commands/bench.c commands/design.c commands/play.c commands/render.c
  commands/sight.c commands/studio.c commands/watch.c)
target_link_libraries(nightjar PRIVATE nightjar_shell nightjar_workshop)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(nightjar-art
  art/backdrops.c art/easel.c art/ground.c art/main.c art/pattern.c art/plants.c art/recipes.c
  art/skins.c art/things.c)
target_link_libraries(nightjar-art PRIVATE nightjar_view)

nightjar_module(synthesis
  art/sound/finish.c art/sound/foley.c art/sound/instruments.c art/sound/music.c
  art/sound/outdoors.c art/sound/sounds.c art/sound/take.c art/sound/voices.c
  USES sound)
target_link_libraries(nightjar-art PRIVATE nightjar_synthesis)

add_executable(nightjar-bench-sight bench/main.c bench/maps.c bench/scaling.c)
target_link_libraries(nightjar-bench-sight
  PRIVATE nightjar_command nightjar_sight nightjar_platform)

if(NIGHTJAR_CGAL)
  enable_language(CXX)
  find_package(CGAL REQUIRED)
  add_library(bench_peer STATIC bench/peer_cgal.cpp)
  # The project's warnings are for its own C.
  set_target_properties(bench_peer PROPERTIES COMPILE_OPTIONS "" CXX_STANDARD 17)
  target_link_libraries(bench_peer PRIVATE CGAL::CGAL)
  target_link_libraries(nightjar-bench-sight PRIVATE bench_peer)
else()
  target_sources(nightjar-bench-sight PRIVATE bench/peer_none.c)
endif()
