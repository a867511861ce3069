nightjar_module(level
  level/format.c level/level.c level/look.c level/place.c level/read.c level/read_map.c
  level/read_names.c level/read_statements.c level/repaint.c level/tuning.c level/values.c
  USES world)

nightjar_module(sim
  sim/chase.c sim/crowd.c sim/exposure.c sim/ground.c sim/guard.c sim/leap.c sim/noise.c
  sim/player.c sim/round.c sim/search.c sim/senses.c sim/sim.c sim/stage.c sim/state.c sim/stone.c
  sim/travel.c sim/use.c sim/vision.c
  USES level)

nightjar_module(replay
  replay/landmark.c replay/playback.c replay/recorder.c replay/recording.c replay/replay.c
  replay/seal.c replay/tape.c replay/timeline.c replay/trace.c
  USES sim)

nightjar_module(why why/account.c why/inquiry.c why/remedy.c USES replay)

nightjar_module(audit
  audit/audit.c audit/audit_fittings.c audit/audit_guards.c audit/audit_reach.c
  audit/audit_walls.c audit/chart.c audit/gaps.c audit/goal.c audit/passages.c audit/ways.c
  USES sim)

nightjar_module(solve
  solve/campaign.c solve/danger.c solve/errands.c solve/follow.c solve/forecast.c solve/gambits.c
  solve/plan.c solve/polish.c solve/prospect.c solve/purview.c solve/scout.c solve/slack.c
  solve/solve.c solve/sortie.c solve/straighten.c solve/summary.c
  USES audit replay)

nightjar_module(design
  design/appraiser.c design/borrow.c design/contrast.c design/draft.c design/paintwork.c
  design/patrols.c design/pointee.c design/realign.c design/rehearsal.c
  USES solve system)

if(NIGHTJAR_HEADLESS)
  return()
endif()

nightjar_module(sound sound/bank.c sound/ears.c sound/score.c sound/sound.c USES sim audio)

nightjar_module(view
  view/actor.c view/art.c view/atlas.c view/badges.c view/barks.c view/block.c view/camera.c
  view/canvas.c view/cones.c view/debug.c view/echoes.c view/figure.c view/heat.c view/hint.c
  view/hud.c view/light.c view/looks.c view/marks.c view/offers.c view/overlay.c view/pen.c
  view/props.c view/scene.c view/scenery.c view/signs.c view/stonework.c view/survey.c
  view/tableau.c view/things.c view/weather.c
  USES sim sight terrain platform)
set_source_files_properties(view/art.c PROPERTIES COMPILE_DEFINITIONS
  "NIGHTJAR_TITLE_FONT=\"${NIGHTJAR_TITLE_FONT}\";NIGHTJAR_TEXT_FONT=\"${NIGHTJAR_TEXT_FONT}\"")

nightjar_module(profile
  profile/bindings.c profile/profile.c profile/progress.c profile/settings.c
  USES level platform)

nightjar_module(app
  app/archive.c app/cards.c app/controls.c app/debrief.c app/menu.c app/play.c app/playhead.c
  app/run.c app/saver.c app/scrubber.c app/still.c app/trail.c app/watch.c app/widgets.c
  USES view profile sound why solve)

nightjar_module(shell
  shell/briefing.c shell/catalogue.c shell/ending.c shell/gallery.c shell/layout.c shell/levels.c
  shell/options.c shell/rebind.c shell/session.c shell/shell.c shell/title.c
  USES app)

nightjar_module(workshop
  workshop/bars.c workshop/brushes.c workshop/faults.c workshop/hands.c workshop/lens.c
  workshop/markup.c workshop/palette.c workshop/workshop.c
  USES app design)
