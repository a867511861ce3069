#!/bin/sh
# `bench` runs the parts that it is asked for, and compares only programs that play the same game.
. "$(dirname "$0")/check.sh"

gives() {
    that "the figures have $1" jq -e "$1" out >/dev/null
}

exits 0 bench --quick --json --only solver,generator,simulation
gives 'keys == ["generator", "simulation", "solver"] and .solver.solved == 1'
gives '.generator | .levels.all == 1 and .levels."1" == 1 and .seeds."2" == 0 and .solved.all == 1'
gives '.generator.median_over_solve.all > 0'
gives '.simulation.mixed_times_real_time.alerted > 0'

exits 0 bench --quick --json --only lsp
gives 'keys == ["lsp"] and (.lsp.reading_ms | keys == ["median", "worst"])'
gives '.lsp | .slowest_ms.worst >= .rename_ms.worst and .rename_ms.worst > 0'

cat >recorded <<EOF
#!/bin/sh
echo "\$1" >>commands
exec "$nightjar" "\$@"
EOF
chmod +x recorded
exits 0 bench --quick --json --only baseline --baseline ./recorded
gives 'keys == ["baseline"] and .baseline.solved == {this: 1, baseline: 1}'
gives '.baseline.solver_elapsed.this > 0'
gives '.baseline.chased | keys == ["baseline", "ratio", "this"]'
that "the baseline verified and solved" [ "$(uniq -c commands | xargs)" = "7 verify 1 solve" ]

cat >slower-guards <<EOF
#!/bin/sh
sed 's/^level end/set guard.patrol 1.3\n&/' "\$2" >changed
exec "$nightjar" "\$1" changed
EOF
chmod +x slower-guards
exits 2 bench --quick --only baseline --baseline ./slower-guards
holds err "./slower-guards does not play the replay 'calm' as this build does"
is_empty out

exits 2 bench --quick --only baseline --baseline ./commands
holds err "cannot run ./commands: Permission denied"
exits 2 bench --baseline missing
holds err "there is no missing"
exits 2 bench --only baseline
holds err "needs --baseline"
exits 2 bench --only solver,sound
holds err "not 'sound'"

# SDL's dummy screen is 1024 by 768. As in display.sh, a window's libraries may leak.
export SDL_VIDEODRIVER=dummy ASAN_OPTIONS="$ASAN_OPTIONS:verify_asan_link_order=0:detect_leaks=0"
printf 'nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n.@ .>\nend\nlevel end\nwait %s\n' 21t >long.replay
sed 's/21t/11t/' long.replay >short.replay
exits 0 bench --json --only watch --size 480x320 --replay long.replay --baseline "$nightjar" \
    --baseline-replay short.replay
gives 'keys == ["watch"] and .watch.width == 480 and .watch.replay.baseline == "short.replay"'
gives '.watch.frames == {this: 20, baseline: 10, ratio: 2}'
gives '.watch | .p99_ms.this >= .median_ms.this and .first_frame_seconds.this > 0'
exits 2 bench --only watch --size 1100x320 --replay short.replay
holds err "room for a window of only 1024x320"
exits 2 bench --only watch --size 480x320 --replay short.replay --baseline ./commands
holds err "did not show the whole replay"
exits 2 bench --only watch --replay missing.replay
holds err "missing.replay"
exits 2 bench --only watch
holds err "needs --replay"
exits 2 bench --baseline-replay short.replay
holds err "needs --baseline"
exits 2 bench --size wide
holds err "not 'wide'"
exits 2 bench --size 9000x9000
holds err "past the limits"

finish
