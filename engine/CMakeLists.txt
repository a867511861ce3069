nightjar_module(base
  base/arena.c base/array.c base/bearing.c base/buffer.c base/fixed.c base/number.c base/report.c
  base/scanner.c base/source.c base/text.c base/unicode.c)

nightjar_module(world
  world/body.c world/hex.c world/map.c world/outline.c world/path.c world/wall.c world/walls.c
  USES base)

# The part of the platform that needs no library.
nightjar_module(system platform/system_posix.c USES base)
target_compile_definitions(nightjar_system PRIVATE _XOPEN_SOURCE=700)
