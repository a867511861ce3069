# Each typed replay is a test of its own, and needs nothing but the game.
file(GLOB_RECURSE replays CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     *.replay ${PROJECT_SOURCE_DIR}/levels/*.replay)
foreach(replay IN LISTS replays)
  add_test(NAME ${replay} COMMAND nightjar verify ${replay} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_test(NAME commands COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:nightjar>)
add_test(NAME replays COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/replays.sh $<TARGET_FILE:nightjar>
         $<TARGET_FILE:random-recording>)
add_test(NAME testers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/testers.sh $<TARGET_FILE:nightjar>
         $<TARGET_FILE:random-recording>)
add_test(NAME verdicts COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/verdicts.sh $<TARGET_FILE:nightjar>)
add_test(NAME heists COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/heists.sh $<TARGET_FILE:nightjar>)
add_test(NAME memory COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/memory.sh $<TARGET_FILE:nightjar>)
set_tests_properties(memory PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME levels COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/levels.sh $<TARGET_FILE:nightjar>)
add_test(NAME packs COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/packs.sh $<TARGET_FILE:nightjar>)
add_test(NAME solver COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/solver.sh $<TARGET_FILE:nightjar>)
add_test(NAME typing COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/typing.sh $<TARGET_FILE:nightjar>)
add_test(NAME resize COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/resize.sh $<TARGET_FILE:nightjar>)
add_test(NAME generate COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/generate.sh $<TARGET_FILE:nightjar>)
add_test(NAME shown COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/shown.sh $<TARGET_FILE:nightjar>)
add_test(NAME limits COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/limits.sh $<TARGET_FILE:nightjar>)
add_test(NAME editors COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/editors.sh $<TARGET_FILE:nightjar>)
add_test(NAME layers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${CMAKE_COMMAND})
add_test(NAME frozen-traces
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/frozen/traces.sh $<TARGET_FILE:nightjar>)

if(NIGHTJAR_SANITIZE)
  add_executable(memory-errors memory_errors.c)
  add_test(NAME sanitizers
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/sanitizers.sh $<TARGET_FILE:memory-errors>)
endif()

add_library(test_random STATIC random.c)
target_link_libraries(test_random PUBLIC game_replay)
add_executable(random-recording random_recording.c)
target_link_libraries(random-recording PRIVATE test_random)
add_executable(heist-drafts heist_drafts.c)
target_link_libraries(heist-drafts PRIVATE game_generate)

if(NIGHTJAR_HEADLESS)
  return()
endif()

add_subdirectory(fuzz)
add_test(NAME docs COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/docs.sh $<TARGET_FILE:nightjar>)
add_test(NAME bench COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/bench.sh $<TARGET_FILE:nightjar>)
add_test(NAME lsp COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/lsp.sh $<TARGET_FILE:nightjar>)
add_test(NAME sight COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/sight.sh $<TARGET_FILE:nightjar>)
add_test(NAME strangers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/strangers.sh $<TARGET_FILE:nightjar>)
add_test(NAME render COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/render.sh $<TARGET_FILE:nightjar>)
add_test(NAME outputs COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/outputs.sh $<TARGET_FILE:nightjar>)
add_test(NAME frozen-interface
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/frozen/interface.sh $<TARGET_FILE:nightjar>)
add_executable(key-labels key_labels.c)
target_link_libraries(key-labels PRIVATE game_profile)
add_test(NAME window COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:nightjar>
         $<TARGET_FILE:key-labels>)
add_test(NAME desktop COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/desktop.sh $<TARGET_FILE:nightjar>)
add_test(NAME journey COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/journey.sh $<TARGET_FILE:nightjar>)
add_library(faults-shim MODULE faults_shim.c)
target_compile_definitions(faults-shim PRIVATE _XOPEN_SOURCE=700)
foreach(script faults faults_window)
  add_test(NAME ${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh
           $<TARGET_FILE:nightjar> $<TARGET_FILE:faults-shim>)
endforeach()
set_tests_properties(window desktop journey faults_window PROPERTIES TIMEOUT 400)

if(NOT TARGET Library::cmocka)
  message(STATUS "cmocka was not found, so the unit tests will not be built")
  add_test(NAME cmocka-is-missing COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

find_package(Threads REQUIRED)
add_library(test_support STATIC support.c)
target_link_libraries(test_support
  PUBLIC game_screens game_screens_design game_reduce test_random Library::cmocka Threads::Threads)
target_compile_definitions(test_support PUBLIC NIGHTJAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           NIGHTJAR_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_sources(test_support PRIVATE navigation/cluttered.c sound/capture.c)
target_link_libraries(test_support PUBLIC game_sound)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS suites)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1-\\2" suite ${source})
  add_executable(${suite} ${source})
  target_link_libraries(${suite} PRIVATE test_support)
  add_test(NAME ${suite} COMMAND ${suite})
endforeach()
# It plays the part of the system, with SDL's own events and virtual gamepads.
add_library(test_app STATIC screens/app_fixture.c)
target_link_libraries(test_app PUBLIC test_support Library::SDL2)
target_link_libraries(screens-app PRIVATE test_app)
target_link_libraries(screens-heists PRIVATE test_app)
target_link_libraries(view-prop_art PRIVATE tools_art_props)
target_link_libraries(bench-workloads PRIVATE tools_bench)
foreach(suite completion diagnosis lookup rename)
  target_link_libraries(language-${suite} PRIVATE game_language)
endforeach()
target_link_libraries(language_server-server PRIVATE tools_language_server)
target_link_libraries(platform-desktop PRIVATE Library::SDL2)
target_link_libraries(screens-reset PRIVATE Library::SDL2)
target_link_options(screens-reset PRIVATE LINKER:--wrap=SDL_CreateTexture,--wrap=SDL_RenderCopy)
add_executable(soak soak.c)
target_link_libraries(soak PRIVATE test_support tools_cli_support Library::SDL2)
if(NIGHTJAR_SANITIZE_THREADS)
  add_test(NAME soak COMMAND soak 1 400 2 160)
else()
  add_test(NAME soak COMMAND soak 3 900 1 160)
endif()
target_compile_definitions(platform-assets PRIVATE NIGHTJAR_TITLE_FONT="${NIGHTJAR_TITLE_FONT}"
                           NIGHTJAR_TEXT_FONT="${NIGHTJAR_TEXT_FONT}")
target_compile_definitions(platform-fonts PRIVATE _XOPEN_SOURCE=700
                           NIGHTJAR_TEXT_FONT="${NIGHTJAR_TEXT_FONT}")
target_compile_definitions(sound-device PRIVATE _XOPEN_SOURCE=700)

add_library(test_attempts STATIC solve/attempts.c)
target_link_libraries(test_attempts PUBLIC test_support)
foreach(suite solve heists margin steering like quickest trials)
  target_link_libraries(solve-${suite} PRIVATE test_attempts)
endforeach()

add_library(test_design STATIC screens/design_fixture.c)
target_link_libraries(test_design PUBLIC test_support)
target_link_libraries(screens-designer PRIVATE test_design)
target_link_libraries(screens-design_tools PRIVATE test_design)

add_library(test_demands STATIC
  campaign/campaign.c campaign/contents.c campaign/demands.c campaign/mission.c campaign/proof.c)
target_link_libraries(test_demands PUBLIC game_pack game_analysis)
add_executable(campaign-judge campaign/judge.c)
foreach(program campaign demands judge solving)
  target_link_libraries(campaign-${program} PRIVATE test_demands)
endforeach()

# The longest start first, so that none is left running alone at the end.
set_tests_properties(campaign-solving journey render window PROPERTIES COST 100)
set_tests_properties(navigation-bound sight-fan sim-guards terrain-baker view-scene PROPERTIES COST 50)
