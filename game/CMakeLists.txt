nightjar_module(level
  level/level.c level/place.c level/read.c level/read_map.c level/read_names.c
  level/read_statements.c level/tuning.c level/values.c
  USES world)

nightjar_module(sim
  sim/ground.c sim/guard.c sim/player.c sim/sim.c sim/stage.c sim/state.c sim/travel.c sim/use.c
  sim/vision.c
  USES level)

nightjar_module(replay replay/playback.c replay/recorder.c replay/replay.c replay/trace.c USES sim)
