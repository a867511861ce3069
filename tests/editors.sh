#!/bin/sh
# The editors' grammars colour what the game reads, and know every word that it does.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

export LC_ALL=C.UTF-8 project
mkdir -p bin pack/test/start
ln -s "$nightjar" bin/nightjar
ln -s "$project/tools/editors/vim" pack/test/start/nightjar

cat >vimrc <<'EOF'
set nocompatible encoding=utf-8 shell=sh t_Co=256 runtimepath=$VIMRUNTIME
let &packpath = getcwd()
filetype plugin on
syntax on

function Group(line, column)
  let name = synIDattr(synID(a:line, a:column, 1), 'name')
  return substitute(name, '\v^nightjar%(Map$|Embedded$)?', '', '')
endfunction

" The buffer, with {Group} before each character at which the group changes.
function Tagged()
  let lines = []
  for line in range(1, line('$'))
    let [tagged, column, last] = ['', 1, 'none yet']
    for char in split(getline(line), '\zs')
      let group = char =~ '[ \t\u00a0]' ? last : Group(line, column)
      let tagged .= (group ==# last ? '' : '{' . group . '}') . char
      let [column, last] = [column + len(char), group]
    endfor
    call add(lines, tagged)
  endfor
  return lines
endfunction

function Quickfix()
  silent make!
  return map(getqflist(), {_, item -> join([item.bufnr ? bufname(item.bufnr) : '', item.lnum,
        \ item.col, item.type, tr(item.text, "\n", ' ')], '|')})
endfunction

function Colours(groups, command)
  " Vim sends no OptionSet while it starts.
  call test_override('starting', 1)
  execute a:command
  return map(split(a:groups), {_, group -> synIDattr(synIDtrans(hlID(group)), 'fg', 'cterm')})
endfunction
EOF

# ask FILE EXPRESSION opens the file in Vim, and leaves the list that results in `out`.
ask() {
    rm -f out
    PATH=$scratch/bin:$PATH vim -u vimrc -i NONE -n -es -c "call writefile($2, 'out')" \
        -c 'call writefile(split(v:errmsg, "\n"), "err")' -c 'qall!' "$1" </dev/null >/dev/null
    is_empty err
}

has_line() {
    that "out has the line '$1'" grep -qxF -- "$1" out
}

# colours FILE takes the tags out of FILE.tagged, and expects Vim to put the same ones back.
colours() {
    sed 's/{[A-Za-z]*}//g' "$1.tagged" >"$1"
    ask "$1" 'Tagged()'
    mv out "$1.found"
    grep -vxFf "$1.tagged" "$1.found" >out
    that "Vim colours $1 as it is tagged" [ "$(cat "$1.found")" = "$(cat "$1.tagged")" ]
}

cat >good.level.tagged <<'EOF'
{Header}Nightjar LEVEL {Number}2{Comment}// wall
{Statement}name {Text}guard at 3,2 {Comment}// face
{Statement}brief {Text}end of the map at https://a.org/b//c and s3://d {Comment}// https://e
{Statement}hint {HintPlace}@ {Text}Note:{Comment}// later
{Statement}hint {HintPlace}@ {Text}At 10:{Comment}//late
{Statement}hint {HintPlace}(1 0) {Text}wait 2s
{Statement}hint {HintPlace}e:nw {Text}face e
{Statement}MAP {Comment}// .@
{Masonry}# {Nothing}- {TallGrass}* {Gravel}: {Floor}_ {Water}~ {Bridge}= {Forest}& {Rock}^
  {Grass}.{Mark}@ {Tree}T t{Height}1 {Grass}.{Height}2{Mark}e {Floor}_{Mark}$ {Grass}.{Mark}Ж {Tree}T{Mark}t {Grass}. .{Mark}>{Comment}//.
{Statement}End
{Statement}place {NewName}radius {Place}1,1:s
{Statement}key {NewName}wall {Place}@
{Statement}wall {Option}low {Name}e {Place}(1.5, -2)
{Statement}door {Name}e radius {Option}locked {Name}wall
{Statement}lamp {Name}radius {Option}radius {Number}.5
{Statement}guard {GuardName}loop {Patrol}loop {Name}e {Option}wait {Number}2s {Option}face {Direction}E {Place}> {Option}face {Direction}90deg
{Statement}set {Setting}Guard.Cone {SetValue}90deg
{Statement}set {Setting}guard.look {SetValue}2 s {For}for {SetGuard}as
{Statement}guard {GuardName}as {As}as {Kind}Lantern {Patrol}at {Name}e {Option}face {Direction}e
{Statement}guard {GuardName}for {Patrol}pace {Name}e {Option}as {Kind}lantern {Option}wait {Number}1s
{Statement}guard {GuardName}Bo {Patrol}pace {Place}1, 1 {Option}wait {Number}2 s {Option}face {Direction}90 deg {Place}2 , 1:s {Option}face {Direction}9°
{Statement}hint {HintPlace}1, 0 {Text}2 s
{Statement}room {NewName}hut {Option}round {Name}e {Option}radius {Number}2 {Option}walls {Material}timber {Option}roof {Material}none
{Statement}gap {Name}e {Place}1,1
{Statement}door {Place}1,1 2,1 {Option}locked {Name}wall {Option}open name {Name}gate
{Statement}kind {OwnKind}idol {Class}tall {Number}0.5
{Statement}prop {Style}idol {Name}hut {Option}face {Direction}e
{Statement}loot {NewName}cup {Name}hut {Option}as {Style}chalice {Option}optional called {Text}the wall cup {Comment}// as
{Statement}guard {GuardName}Cy {Option}asleep {Patrol}at {Name}e {Option}face {Direction}e {Option}delay {Number}2s
{Statement}key {NewName}brass {Option}on {Name}Cy
{Statement}lever {NewName}winch {Place}@
{Statement}bell {Name}e {Option}name {Name}tower
{Statement}lamp {Place}@ {Option}dark
{Statement}smoke {Number}2
{Statement}when {Event}taken {EventSubject}cup {Then}then {Action}send {GuardName}Cy {Patrol}pace {Name}e {Option}wait {Number}1s {Place}@
{Statement}when {Event}pulled {EventSubject}winch {Then}then {Action}open {Name}gate
{Statement}when {Event}alarm {Then}then {Action}say {Text}then open 2 {Comment}// dark
{Statement}talk {Speaker}Cy {Text}face e
{Statement}after {Text}wait 2s
{Statement}challenge {Challenge}no-run
EOF
printf '\302\240\t{Statement}par\302\240{Number}90t\n' >>good.level.tagged
colours good.level
# It is a sample of the syntax and cannot be won, so `fmt` is what shows that the game reads it.
cp good.level read.level
exits 0 fmt read.level

cat >bad.level.tagged <<'EOF'
{BadStatement}walls {}low {Comment}// low
{Statement}set {BadSetting}guard.con {SetValue}9
{Statement}guard {GuardName}Ada {As}as {BadKind}cook {Patrol}loop {Name}as
{Statement}sky {BadLook}winter
{Statement}map
{BadCell}? x. .12 .ab .a1 .! .中 {Grass}.
{Statement}end
{BadStatement}. {}.
EOF
colours bad.level

cat >good.replay.tagged <<'EOF'
{Frame}nightjar replay {Number}1
{Frame}recording begin
{Setup}rules {Number}1
{Frame}level begin {Comment}// inside
  {Statement}name {Text}level end
  {BadStatement}walk
  {Statement}map
  {Grass}.{Mark}@ {Water}~
{Frame}LEVEL END
{Setup}level {Text}begin walk.level
{Setup}set {Setting}guard.light {SetValue}3 {For}for {SetGuard}Ada
{Step}start at {Place}1,1
{Setup}include {Text}parts/walk e.replay {Comment}// shared
{Step}smoke {Name}e
{Step}wait {Until}until {Not}not {Subject}door {Expected}(1 2) {ThingState}open {Within}within {Number}2s
{Step}crouch {Until}until {Subject}guard {ExpectedGuard}at {Mood}at {Expected}3,2
{Step}expect {Subject}seen by {Expected}Ada
{Step}walk {Direction}e {Number}1s
{Step}Run {To}to {Name}e
{Step}crouch {Number}8s
{Step}throw {Place}(1 2){Comment}// far
{Step}expect {Subject}guard {ExpectedGuard}calm {Mood}calm
{Step}checkpoint {Hash}1168a660 39750e39 7a975b15 31e
{BadStep}wall
{Frame}recording end {Hash}b7922334 b7a213f7
EOF
colours good.replay

cat >pack.txt.tagged <<'EOF'
{Comment}// level one
{Frame}nightjar pack {Number}1
{Entry}name {Text}The level {Comment}// act
{Entry}AUTHOR {Text}Ada, https://a.org/b
{Entry}act {Text}1
{Entry}level {Text}"first act/mill.level"
{BadEntry}wall {}a b
EOF
colours pack.txt
mkdir other
echo 'name of something else' >other/pack.txt
ask other/pack.txt '[&filetype]'
has_line text

# A jump lands where Vim has not read what comes before.
many() {
    seq 300 | sed "s/.*/$1/"
}
{ echo map && many '. ~' && echo end && many 'par 1s'; } >long.level
{ echo 'level begin' && cat long.level && echo 'level end' && many use; } >long.replay
ask long.level '[join([Group(600, 1), Group(290, 3)])]'
has_line "Statement Water"
ask long.replay '[join([Group(900, 1), Group(600, 1), Group(290, 3)])]'
has_line "Step Statement Water"

for file in good.level good.replay; do
    ask "$file" '[&commentstring, "wrap " . &wrap]'
    has_line "// %s"
    has_line "wrap 0"
done

printf 'nightjar level 1\nmap\n.@ # .>\nend\n\tgaurd x\nstones 1 2\n' >"two faults.level"
ask "two faults.level" 'Quickfix()'
has_line "two faults.level|5|2|E|expected a statement, found 'gaurd' help: did you mean 'guard'?"
holds out "two faults.level|6|10|E|unexpected '2'"
that "each diagnostic is one entry" [ "$(wc -l <out)" -eq 2 ]
printf 'nightjar level 1\nmap\n.@ .> # # # # # .\nend\nguard Ada at 4,0 face e\n' >warned.level
ask warned.level 'Quickfix()'
holds out "warned.level|5|14|W|Ada starts inside"
ask unsaved.level 'Quickfix()'
holds out "unsaved.level|0|0|E|cannot read"
printf 'nightjar level 1\nmap\n.@ .>\nend\n' >clean.level
ask clean.level 'Quickfix()'
is_empty out
printf 'nightjar replay 1\nlevel good.level\nexpect won\n' >false.replay
ask false.replay 'Quickfix()'
holds out "false.replay|3|1|E|tick 0: expected won"

# The words come from the game's own advice, so a new one fails here until the grammars have it.
# offered COMMAND FILE TEXT leaves them in `words`, one a line.
offered() {
    printf '%b\n' "$3" >"$2"
    exits 1 "$1" "$2"
    {
        sed -n 's/^help: use one of: //p' err | tr -d ' ' | tr , '\n'
        sed -n 's/^help: a cell starts with one of://p' err | grep -o '  [^ ]' | tr -d ' '
    } >words
    that "the game offers words for $2" [ -s words ]
}

# each TEMPLATE prints the template for each word, which is & in it.
each() {
    sed "s/.*/$1/" words
}

# Writes each TextMate rule's expressions to files, and joins those that open a known statement.
cat >rules.cmake <<'EOF'
cmake_minimum_required(VERSION 3.21)
set(folder "$ENV{project}/tools/editors/textmate")
file(READ "${folder}/package.json" package)
foreach(index 0 1 2)
  string(JSON path GET "${package}" contributes languages ${index} configuration)
  file(READ "${folder}/${path}" configuration)
  string(JSON comment GET "${configuration}" comments lineComment)
  string(JSON path GET "${package}" contributes grammars ${index} path)
  string(JSON scope GET "${package}" contributes grammars ${index} scopeName)
  file(READ "${folder}/${path}" grammar)
  string(JSON own_scope GET "${grammar}" scopeName)
  set(${own_scope} "${grammar}")

  set(known "(*FAIL)")
  string(JSON count LENGTH "${${scope}}" patterns)
  math(EXPR last "${count} - 1")
  foreach(row RANGE ${last})
    string(JSON include GET "${grammar}" patterns ${row} include)
    string(REGEX REPLACE "^#" "${scope}#" include "${include}")
    string(REPLACE "#" ";repository;" keys "${include}")
    list(POP_FRONT keys owner)
    string(JSON rule GET "${${owner}}" ${keys})
    if(include MATCHES "#unknown$")
      break()
    endif()
    string(JSON opening ERROR_VARIABLE is_block GET "${rule}" match)
    if(is_block)
      string(JSON opening GET "${rule}" begin)
    endif()
    string(APPEND known "|(?:${opening})")
  endforeach()
  file(WRITE ${scope}.regex "${known}")
endforeach()

foreach(keys "set;match" "season;match" "sky;match" "weather;match" "cell;match" "map;end"
        "material;match" "guard;match" "text;match" "hint;match" "when;match" "challenge;match"
        "expect;match")
  list(GET keys 0 name)
  set(owner source.nightjar-level)
  if(name STREQUAL "expect")
    set(owner source.nightjar-replay)
  endif()
  string(JSON expression GET "${${owner}}" repository ${keys})
  file(WRITE ${name}.regex "${expression}")
endforeach()
EOF
that "the extension's files are JSON and refer to each other" cmake -P rules.cmake

# matches RULE TEMPLATE [CONDITION] tries a TextMate rule on every word. PCRE reads these
# expressions as Oniguruma does.
matches() {
    each "$2" | grep -vP -- "^(?:$(cat "$1.regex"))${3-}" >out 2>err
    that "the rule $1, in tools/editors/textmate, knows each word that can stand for & in '$2'" [ $? -eq 1 ]
}

level='nightjar level 2\nmap\n.@ .>\nend'
replay='nightjar replay 1\nlevel good.level'

offered check statement.level "$level\nzzzzzz"
matches source.nightjar-level '&'
# Every other statement also closes a map that has no end.
grep -vx map words >others && mv others words
matches map '&'
each '{Statement}map\n{Statement}&' >statements.level.tagged
colours statements.level

printf '%s\n' 'See https://a.org/b//c and s3://d ' 'Note:' 'At 10:' >words
matches text 'brief &\/\/ why' '(?=// why$)'
matches hint 'hint a &\/\/ why' '(?=// why$)'

offered check setting.level "$level\nset zzzzzz 1"
matches set 'set &' '(?(2)|(*FAIL))'
each '{Statement}set {Setting}&' >settings.level.tagged
colours settings.level
matches set 'set & 2 s for Ada' '(?(6)|(*FAIL))$'

offered check kind.level "$level\nguard Ada as zzzzzz loop @"
matches guard 'guard Ada as & loop' '(?(4)|(*FAIL))$'
each '{Statement}guard {GuardName}Ada {As}as {Kind}& {Patrol}loop' >kinds.level.tagged
colours kinds.level

offered check event.level "$level\nwhen zzzzzz"
matches when 'when &' '$'
each '{Statement}when {Event}&' >events.level.tagged
colours events.level

offered check action.level "$level\nwhen alarm then zzzzzz"
matches when 'when alarm then &' '$'
each '{Statement}when {Event}alarm {Then}then {Action}&' >actions.level.tagged
colours actions.level

offered check challenge.level "$level\nchallenge zzzzzz"
matches challenge 'challenge &' '(?(2)|(*FAIL))'
each '{Statement}challenge {Challenge}&' >challenges.level.tagged
colours challenges.level

for part in walls floor roof; do
    offered check "$part.level" "$level\nroom hut (0 0) (1 1) $part zzzzzz"
    matches material "$part &" '$'
    each "{Statement}wall {Option}$part {Material}&" >materials.level.tagged
    colours materials.level
done

for group in Season Sky Weather; do
    look=$(echo $group | tr SW sw)
    offered check "$look.level" "$level\n$look zzzzzz"
    matches "$look" "$look &" '(?(2)|(*FAIL))'
    each "{Statement}$look {$group}&" >looks.level.tagged
    colours looks.level
done

offered check terrain.level 'nightjar level 1\nmap\n.@ ? .>\nend'
matches cell '&1a' '$'
{ echo map && cat words; } >terrains.level
ask terrains.level 'Tagged()[1:]'
groups=$(sed -n '/{BadCell}/d; s/^{\([A-Za-z]\{1,\}\)}.$/nightjar\1/p' out | sort -u | tr '\n' ' ')
that "each terrain has its own group" [ "$(echo "$groups" | wc -w)" -eq "$(wc -l <words)" ]
for background in dark light; do
    ask terrains.level "Colours('$groups nightjarHeight nightjarMark', 'set bg=$background')"
    that "terrains, heights and marks each have a colour on a $background background" \
        [ "$(grep . out | sort -u | wc -l)" -eq $(($(wc -l <words) + 2)) ]
    mv out "$background"
done
that "the colours follow the background" [ "$(cat dark)" != "$(cat light)" ]
ask terrains.level "Colours('nightjarWater', 'colorscheme desert')"
that "the colours outlast a change of scheme" grep -q . out

offered verify step.replay "$replay\nzzzzzz"
matches source.nightjar-replay '&'
each '{Step}&' >steps.replay.tagged
colours steps.replay

offered verify subject.replay "$replay\nexpect zzzzzz"
matches expect 'expect &' '$'
each '{Step}expect {Subject}&' >subjects.replay.tagged
colours subjects.replay

offered verify mood.replay "$replay\nexpect guard loop zzzzzz"
matches expect 'expect guard Ada &' '$'
each '{Step}expect {Subject}guard {ExpectedGuard}Ada {Mood}&' >moods.replay.tagged
colours moods.replay

offered check pack.txt 'nightjar pack 1\nzzzzzz\nlevel clean.level'
matches source.nightjar-pack '& text'
{ echo '{Frame}nightjar pack {Number}1' && each '{Entry}& {Text}text'; } >pack.txt.tagged
colours pack.txt

finish
