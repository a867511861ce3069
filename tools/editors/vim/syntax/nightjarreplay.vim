" Where two patterns match at one place the later wins, so each catch-all comes first.
if exists('b:current_syntax')
  finish
endif
let s:cpoptions = &cpoptions
set cpoptions&vim

" This also brings the values, the tuning names and the colours.
syntax include @nightjarLevel <sfile>:p:h/nightjarlevel.vim

call nightjar#Then('nightjarTo', nightjar#Words('to'), '@nightjarValues')
call nightjar#Then('nightjarHash', nightjar#Words('\x+'), 'nightjarHash')
call nightjar#Then('nightjarUntil', nightjar#Words('until'), 'nightjarNot,nightjarSubject')
call nightjar#Then('nightjarNot', nightjar#Words('not'), 'nightjarSubject')
call nightjar#Then('nightjarSubject',
      \ nightjar#Words('won|caught|playing|seen|unseen|hidden|alarm'), 'nightjarWithin')
call nightjar#Then('nightjarSubject',
      \ nightjar#Words('at|loot|key|stones|smoke|coshes|seen by|time%( under)?'), 'nightjarExpected')
call nightjar#Then('nightjarSubject', nightjar#Words('guard'), 'nightjarExpectedGuard')
call nightjar#Then('nightjarSubject', nightjar#Words('door|lamp|bell|lever'), 'nightjarExpected')
call nightjar#Then('nightjarSubject', nightjar#Words('challenge'), 'nightjarChallenge')
" A name, a number or a place.
call nightjar#Then('nightjarExpected', '\([^()/]*\)|%(\d+ *, *)?' . nightjar#word,
      \ 'nightjarThingState,nightjarWithin')
call nightjar#Then('nightjarThingState',
      \ nightjar#Words('open|shut|barred|lit|dark|whole|cut|up|pulled'), 'nightjarWithin')
call nightjar#Then('nightjarExpectedGuard', nightjar#word, 'nightjarMood')
call nightjar#Then('nightjarMood',
      \ nightjar#Words('calm|suspicious|searching|chasing|asleep'), 'nightjarWithin')
call nightjar#Then('nightjarMood', nightjar#Words('at|facing'), 'nightjarExpected')
call nightjar#Then('nightjarWithin', nightjar#Words('within'), 'nightjarNumber')

call nightjar#First('nightjarBadStep', nightjar#word, '')
call nightjar#First('nightjarFrame', 'nightjar replay|recording begin', 'nightjarNumber')
call nightjar#First('nightjarFrame', 'recording end', 'nightjarHash')
call nightjar#First('nightjarSetup', 'level|include', 'nightjarText')
call nightjar#First('nightjarSetup', 'rules|rewinds', 'nightjarNumber')
call nightjar#First('nightjarSetup', 'set', 'nightjarSetting,nightjarBadSetting')
call nightjar#First('nightjarStep', 'walk|run|crouch',
      \ 'nightjarTo,nightjarUntil,nightjarDirection,nightjarNumber')
call nightjar#First('nightjarStep', 'wait', 'nightjarUntil,nightjarNumber')
call nightjar#First('nightjarStep', 'start%( at)?|use|throw|whistle|smoke|cosh', '@nightjarValues')
call nightjar#First('nightjarStep', 'expect', 'nightjarNot,nightjarSubject')
call nightjar#First('nightjarStep', 'checkpoint', 'nightjarHash')

execute 'syntax region nightjarEmbedded matchgroup=nightjarFrame contains=@nightjarLevel'
      \ 'start="' . nightjar#Opening('level begin') . nightjar#line_end . '"'
      \ 'end="' . nightjar#Opening('level end') . nightjar#line_end . '"'

syntax match nightjarComment "//.*" contains=@Spell

" A recording may run for hours, so the nearest step says that a line is past the level.
execute 'syntax sync match nightjarSync grouphere nightjarEmbedded'
      \ '"' . nightjar#Opening('level begin') . nightjar#line_end . '"'
execute 'syntax sync match nightjarSync grouphere NONE'
      \ '"' . nightjar#Opening('level end|walk|run|crouch|wait|checkpoint') . '"'

highlight default link nightjarFrame nightjarHeader
highlight default link nightjarSetup nightjarStatement
highlight default link nightjarStep nightjarStatement
highlight default link nightjarTo nightjarOption
highlight default link nightjarSubject nightjarOption
highlight default link nightjarExpectedGuard nightjarName
highlight default link nightjarUntil nightjarOption
highlight default link nightjarNot nightjarOption
highlight default link nightjarWithin nightjarOption
highlight default link nightjarExpected nightjarPlace
highlight default link nightjarThingState Constant
highlight default link nightjarMood Constant
highlight default link nightjarHash Number
highlight default link nightjarBadStep Error

let b:current_syntax = 'nightjarreplay'
let &cpoptions = s:cpoptions
