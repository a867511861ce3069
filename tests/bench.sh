#!/bin/sh
# `bench` runs the parts that it is asked for, and compares only programs that play the same game.
. "$(dirname "$0")/check.sh"

gives() {
    that "the figures have $1" jq -e "$1" out >/dev/null
}

exits 0 bench --quick --json --only solver,simulation
gives 'keys == ["simulation", "solver", "solver_mixed"]'
gives '.solver.solved == 1 and .solver_mixed.solved == 1'

cat >recorded <<EOF
#!/bin/sh
echo "\$1" >>commands
exec "$nightjar" "\$@"
EOF
chmod +x recorded
exits 0 bench --quick --json --only baseline --baseline ./recorded
gives 'keys == ["baseline"] and .baseline.solved == {this: 1, baseline: 1}'
gives '.baseline.chased | keys == ["baseline", "ratio", "this"]'
that "the baseline verified and solved" [ "$(uniq -c commands | xargs)" = "5 verify 1 solve" ]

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

finish
