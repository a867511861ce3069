nightjar_module(base
  base/arena.c base/array.c base/bearing.c base/buffer.c base/fixed.c base/number.c base/report.c
  base/scanner.c base/source.c base/text.c base/unicode.c)

nightjar_module(world
  world/body.c world/hex.c world/map.c world/outline.c world/path.c world/wall.c world/walls.c
  USES base)

# The part of the platform that needs no library.
nightjar_module(system platform/system_posix.c USES base)
target_compile_definitions(nightjar_system PRIVATE _XOPEN_SOURCE=700)

if(NIGHTJAR_HEADLESS)
  return()
endif()

nightjar_module(sight
  sight/curve.c sight/fan.c sight/fast.c sight/horizon.c sight/index.c sight/plain.c
  sight/poly.c sight/probe.c sight/triangulation.c sight/triangulation_walls.c
  USES world LIBRARIES Library::Chipmunk)

nightjar_module(paint paint/image.c paint/mask.c paint/shapes.c USES base)

nightjar_module(terrain
  terrain/bake.c terrain/foreground.c terrain/land.c terrain/oven.c terrain/sprites.c
  terrain/surface.c
  USES world paint)

nightjar_module(platform
  platform/draw.c platform/font.c platform/picture.c platform/stb.c platform/window.c
  USES system paint LIBRARIES Library::SDL2_gfx Library::SDL2 Library::stb)
