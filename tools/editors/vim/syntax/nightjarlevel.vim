" Where two patterns match at one place the later wins, so each catch-all comes first.
if exists('b:current_syntax')
  finish
endif
let s:cpoptions = &cpoptions
set cpoptions&vim

syntax case ignore
syntax spell notoplevel

let s:gap = nightjar#blank . '*'
let s:number = '[-+\u2212\u2013]?%(\d+\.?\d*|\.\d+)'
let s:degrees = 'deg%(rees?)?|%u00b0'
let s:unit = '%(' . s:gap . '%(s|secs?|seconds?|t|ticks?|' . s:degrees . '))?'
let s:name = '%(\a|[^\x01-\xbf])@=' . nightjar#word
let s:cell = '%(\d+' . s:gap . ',' . s:gap . '\d+|[@>$])%(:\a+)?'
let s:point = '\(%(%(//)@![^()])*\)'
let s:place = s:point . '|' . nightjar#Words(s:cell . '|' . s:name)

syntax cluster nightjarValues contains=nightjarName,nightjarPlace,nightjarNumber,nightjarOption
call nightjar#Then('nightjarName', s:name, '@nightjarValues')
call nightjar#Then('nightjarNumber', nightjar#Words(s:number . s:unit), '@nightjarValues')
call nightjar#Then('nightjarPlace', s:point . '|' . nightjar#Words(s:cell), '@nightjarValues')
call nightjar#Then('nightjarDirection',
      \ nightjar#Words('[ns][ew]?|[ew]|\d+' . s:gap . '%(' . s:degrees . ')'), '@nightjarValues')
call nightjar#Then('nightjarOption', nightjar#Words('low|wait'), '@nightjarValues')
call nightjar#Then('nightjarOption', nightjar#Words('face'), 'nightjarDirection')
" In level 1, these may also name a place.
let s:kinds = nightjar#Words('watchman|lantern|hound|lookout|servant|lord')
call nightjar#Then('nightjarOption', nightjar#Words('as%( ' . s:name . ')@='), 'nightjarStyle')
call nightjar#Then('nightjarOption', 'as%(' . nightjar#blank . '+' . s:kinds . ')@=', 'nightjarKind')
call nightjar#Then('nightjarBadKind', nightjar#word, 'nightjarPatrol')
call nightjar#Then('nightjarKind', s:kinds, 'nightjarPatrol,@nightjarValues')
call nightjar#Then('nightjarOption',
      \ nightjar#Words('radius%( ' . s:number . ')@='), 'nightjarNumber')
call nightjar#Then('nightjarOption',
      \ nightjar#Words('%(locked|name)%( ' . s:name . ')@='), 'nightjarName')
call nightjar#Then('nightjarOption',
      \ nightjar#Words('round|open|barred|dark|optional|width|delay'), '@nightjarValues')
call nightjar#Then('nightjarOption', nightjar#Words('asleep'), 'nightjarPatrol,@nightjarValues')
call nightjar#Then('nightjarOption', nightjar#Words('on%( ' . s:name . ')@='), 'nightjarName')
call nightjar#Then('nightjarOption', nightjar#Words('called'), 'nightjarText')
call nightjar#Then('nightjarOption', nightjar#Words('walls|floor|roof|of'), 'nightjarMaterial')
call nightjar#Then('nightjarMaterial', nightjar#Words(
      \ 'stone|timber|plaster|canvas|hedge|fence|palisade|flags|boards|rug|earth|straw'
      \ . '|thatch|slate|shingle|none'), '@nightjarValues')
" A level may bring kinds of prop of its own, so these are any name.
call nightjar#Then('nightjarStyle', s:name, '@nightjarValues')
call nightjar#Then('nightjarOwnKind', s:name, 'nightjarClass')
call nightjar#Then('nightjarClass', nightjar#Words('flat|low|tall|hide'), '@nightjarValues')

" The slashes of an address start no comment.
let s:address = '\a[-+.0-9]*://%(' . nightjar#blank . '@!.)+'
call nightjar#Then('nightjarText', '%(' . s:address . '|%(//)@!.)+', '')
call nightjar#Then('nightjarHintPlace', s:place, 'nightjarText')
call nightjar#Then('nightjarNewName', s:name, '@nightjarValues')
call nightjar#Then('nightjarGuardName', s:name, 'nightjarAs,nightjarPatrol,nightjarOption')
call nightjar#Then('nightjarAs', nightjar#Words('as'), 'nightjarKind,nightjarBadKind')
call nightjar#Then('nightjarPatrol', nightjar#Words('at|loop|pace'), '@nightjarValues')

call nightjar#Then('nightjarSpeaker', s:name, 'nightjarText')

call nightjar#Then('nightjarEvent', nightjar#Words('taken|entered|pulled'), 'nightjarEventSubject')
call nightjar#Then('nightjarEvent', nightjar#Words('alarm'), 'nightjarThen')
call nightjar#Then('nightjarEventSubject', s:place, 'nightjarThen')
call nightjar#Then('nightjarThen', nightjar#Words('then'), 'nightjarAction')
call nightjar#Then('nightjarAction', nightjar#Words('open|shut|light|douse|wake|ring'),
      \ 'nightjarName,nightjarPlace')
call nightjar#Then('nightjarAction', nightjar#Words('send'), 'nightjarGuardName')
call nightjar#Then('nightjarAction', nightjar#Words('say'), 'nightjarText')

let s:settings = [
      \ 'player\.%(radius|crouch|walk|run|sight%(\.hidden)?|reach|leap)',
      \ 'noise\.%(crouch|walk|loud|run|drop|stone|shout|startle|whistle|smoke|bell)',
      \ 'guard\.%(radius|patrol|chase|turn|cone|range|near|notice\.%(close|far|runner))',
      \ 'guard\.%(forget|look|search|warn|relight|curiosity|light|clamber|standoff|wary)',
      \ 'guard\.%(halt|smell|trot|fumble|choke|doze|dead\.ground|rummage)',
      \ 'smoke\.%(radius|time)|scent\.%(time|width|pool%(\.time)?)',
      \ 'throw\.range|water\.speed|grass\.near|whistle\.rest|cosh\.time|talk\.range',
      \ ]
call nightjar#Then('nightjarBadSetting', nightjar#word, 'nightjarSetValue')
call nightjar#Then('nightjarSetting', nightjar#Words(join(s:settings, '|')), 'nightjarSetValue')
call nightjar#Then('nightjarSetValue', nightjar#Words(s:number . s:unit), 'nightjarFor')
call nightjar#Then('nightjarFor', nightjar#Words('for'), 'nightjarSetGuard')
call nightjar#Then('nightjarSetGuard', s:name, '')

call nightjar#Then('nightjarBadLook', nightjar#word, '')
call nightjar#Then('nightjarSeason', nightjar#Words('spring|summer|autumn|winter'), '')
call nightjar#Then('nightjarSky', nightjar#Words('moon|dusk|dawn|storm|stars'), '')
call nightjar#Then('nightjarWeather', nightjar#Words('clear|rain|snow|leaves|fireflies'), '')
call nightjar#Then('nightjarChallenge',
      \ nightjar#Words('no-%(crouch|run|tools|cosh|rewind|alarm)|all-%(loot|dark)'), '')

let s:statements = {
      \ 'name|brief|after|ground': 'nightjarText',
      \ 'hint': 'nightjarHintPlace',
      \ 'place|key|room|loot|lever': 'nightjarNewName',
      \ 'prop': 'nightjarStyle',
      \ 'kind': 'nightjarOwnKind',
      \ 'guard': 'nightjarGuardName',
      \ 'when': 'nightjarEvent',
      \ 'talk': 'nightjarSpeaker',
      \ 'challenge': 'nightjarChallenge,nightjarBadLook',
      \ 'set': 'nightjarSetting,nightjarBadSetting',
      \ 'season': 'nightjarSeason,nightjarBadLook',
      \ 'sky': 'nightjarSky,nightjarBadLook',
      \ 'weather': 'nightjarWeather,nightjarBadLook',
      \ 'seed|start|exit|wall|window|door|gap|lamp|bell|stones|whistle|smoke|coshes|par': '@nightjarValues',
      \ }
call nightjar#First('nightjarBadStatement', nightjar#word, '')
call nightjar#First('nightjarHeader', 'nightjar level', 'nightjarNumber')
for [s:words, s:next] in items(s:statements)
  call nightjar#First('nightjarStatement', s:words, s:next)
endfor

" As in the game, a statement closes a map that has no `end`.
let s:past_map = join(keys(s:statements), '|') . '|level end'
execute 'syntax region nightjarMap matchgroup=nightjarStatement'
      \ 'start="' . nightjar#Opening('map') . '" end="' . nightjar#Opening('end') . '"'
      \ 'end="\v^%(' . nightjar#blank . '*' . nightjar#Words(s:past_map) . ')@="'
      \ 'contains=@nightjarCells,nightjarComment'

let s:terrains = {
      \ 'Nothing': '-', 'Grass': '.', 'TallGrass': '*', 'Gravel': ':', 'Floor': '_', 'Water': '~',
      \ 'Bridge': '=', 'Tree': '\[Tt]', 'Forest': '&', 'Rock': '^', 'Masonry': '#',
      \ }
" The game's Latin, Greek and Cyrillic letters, in ranges short enough for the older regexp engine.
let s:letters = '\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f\u0180-\u021b\u1ea0-\u1eff'
      \ . '\u0386\u0388-\u038a\u038c\u038e\u038f\u0391-\u03ce\u0400-\u04bf'
" Cells are many times faster with that engine, \%#=1, and with ASCII kept from those ranges.
" Ignoring case would let in other letters.
let s:mark = '\C%([@>$A-Za-z]|[^\x01-\x7f]@=[' . s:letters . '])'
execute 'syntax match nightjarBadCell "\%#=1\v' . nightjar#word . '" contained'
syntax cluster nightjarCells contains=nightjarBadCell
for [s:terrain, s:symbol] in items(s:terrains)
  execute 'syntax match nightjar' . s:terrain
        \ '"\%#=1\V' . s:symbol . '\v\ze\d?' . s:mark . '?' . nightjar#word_end . '"'
        \ 'contained nextgroup=nightjarHeight,nightjarMark'
  execute 'syntax cluster nightjarCells add=nightjar' . s:terrain
endfor
syntax match nightjarHeight "\d" contained nextgroup=nightjarMark
execute 'syntax match nightjarMark "\%#=1\v' . s:mark . '" contained'

syntax match nightjarComment "//.*" contains=@Spell

" A map may have a million cells, so the nearest row or statement says whether a line is in one.
let s:row = '%(\V' . join(values(s:terrains), '\|') . '\v)\d?' . s:mark . '?'
execute 'syntax sync match nightjarSync grouphere nightjarMap'
      \ '"\%#=1' . nightjar#Opening('[Mm][Aa][Pp]|' . s:row) . '"'
execute 'syntax sync match nightjarSync grouphere NONE'
      \ '"' . nightjar#Opening('end|' . s:past_map) . '"'

highlight default link nightjarComment Comment
highlight default link nightjarHeader PreProc
highlight default link nightjarStatement Statement
highlight default link nightjarOption Type
highlight default link nightjarPatrol nightjarOption
highlight default link nightjarAs nightjarOption
highlight default link nightjarFor nightjarOption
highlight default link nightjarEvent nightjarOption
highlight default link nightjarThen nightjarStatement
highlight default link nightjarAction nightjarOption
highlight default link nightjarEventSubject nightjarName
highlight default link nightjarSpeaker nightjarName
highlight default link nightjarChallenge Constant
highlight default link nightjarKind Constant
highlight default link nightjarStyle nightjarKind
highlight default link nightjarOwnKind nightjarKind
highlight default link nightjarClass nightjarKind
highlight default link nightjarMaterial nightjarKind
highlight default link nightjarBadKind Error
highlight default link nightjarSetValue nightjarNumber
highlight default link nightjarSetGuard nightjarName
highlight default link nightjarName Identifier
highlight default link nightjarNewName nightjarName
highlight default link nightjarGuardName nightjarName
highlight default link nightjarSetting Identifier
highlight default link nightjarPlace Special
highlight default link nightjarHintPlace nightjarPlace
highlight default link nightjarNumber Number
highlight default link nightjarDirection Constant
highlight default link nightjarSeason Constant
highlight default link nightjarSky Constant
highlight default link nightjarWeather Constant
highlight default link nightjarText String
highlight default link nightjarBadStatement Error
highlight default link nightjarBadSetting Error
highlight default link nightjarBadLook Error
highlight default link nightjarBadCell Error
call nightjar#Colour()

let b:current_syntax = 'nightjarlevel'
let &cpoptions = s:cpoptions
