nightjar_module(base
  base/arena.c base/array.c base/bearing.c base/buffer.c base/fixed.c base/jobs.c base/number.c
  base/report.c base/scanner.c base/source.c base/text.c base/unicode.c)

nightjar_module(world
  world/body.c world/clearance.c world/hex.c world/lattice.c world/map.c world/outline.c
  world/path.c world/spread.c world/wall.c world/walls.c
  USES base)

# The part of the platform that needs no library.
nightjar_module(system platform/source_file.c platform/system_posix.c USES base)
target_compile_definitions(nightjar_system PRIVATE _XOPEN_SOURCE=700)

if(NIGHTJAR_HEADLESS)
  return()
endif()

nightjar_module(sight
  sight/curve.c sight/fan.c sight/fast.c sight/horizon.c sight/index.c sight/plain.c
  sight/poly.c sight/probe.c sight/triangulation.c sight/triangulation_walls.c sight/vicinity.c
  USES world LIBRARIES Library::Chipmunk)

nightjar_module(paint
  paint/grade.c paint/image.c paint/mask.c paint/model.c paint/night.c paint/shapes.c paint/sprite.c
  paint/texture.c paint/tone.c
  USES base)

nightjar_module(terrain
  terrain/backdrop.c terrain/bake.c terrain/chunks.c terrain/diorama.c terrain/foreground.c
  terrain/keep.c terrain/materials.c terrain/mesh.c terrain/oven.c terrain/relief.c
  terrain/shadow.c terrain/shelf.c terrain/site.c terrain/sprites.c terrain/stamps.c
  terrain/surface.c terrain/terrace.c terrain/water.c
  USES world paint)

nightjar_module(mixer sound/limiter.c sound/mixer.c sound/resampler.c USES base)

nightjar_module(audio platform/speaker.c platform/wav.c USES mixer system LIBRARIES Library::SDL2)

nightjar_module(platform
  platform/draw.c platform/font.c platform/gamepad.c platform/input.c platform/keys.c
  platform/picture.c platform/stb.c platform/window.c platform/workers.c
  USES system paint LIBRARIES Library::SDL2_gfx Library::SDL2 Library::stb)
