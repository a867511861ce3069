# With NIGHTJAR_FUZZ each target is a libFuzzer program, which tests/fuzz/run drives. Otherwise it is
# a test that goes through kept/NAME, which holds seeds and every input that once showed a fault.

add_library(fuzz_support OBJECT fuzz.c)
if(NOT NIGHTJAR_FUZZ)
  target_sources(fuzz_support PRIVATE rerun.c)
  target_link_libraries(fuzz_support PUBLIC engine_system)
endif()
add_custom_target(fuzzers)

function(nightjar_fuzzer name)
  add_executable(fuzz-${name} ${name}.c)
  target_link_libraries(fuzz-${name} PRIVATE fuzz_support ${ARGN})
  add_dependencies(fuzzers fuzz-${name})
  if(NIGHTJAR_FUZZ)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    file(GLOB kept CONFIGURE_DEPENDS kept/${name}/*)
    add_test(NAME fuzz-${name} COMMAND fuzz-${name} ${kept})
  endif()
endfunction()

set(profile game_profile)
if(NIGHTJAR_FUZZ)
  # game/profile would bring the window, fonts and pictures, and double the time to build.
  set(sources game/profile/bindings.c game/profile/play_hash.c game/profile/progress.c game/profile/heist_records.c
      game/profile/settings.c engine/platform/keys.c)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
  add_library(fuzz_profile STATIC ${sources})
  target_link_libraries(fuzz_profile PUBLIC game_level_text PRIVATE Library::SDL2)
  set(profile fuzz_profile)
endif()

nightjar_fuzzer(level game_check test_random)
nightjar_fuzzer(replay game_replay)
target_compile_definitions(fuzz-replay PRIVATE
                           NIGHTJAR_INCLUDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/included")
nightjar_fuzzer(pack game_pack)
nightjar_fuzzer(language game_language)
nightjar_fuzzer(poly engine_sight)
nightjar_fuzzer(progress ${profile})
nightjar_fuzzer(settings ${profile})
