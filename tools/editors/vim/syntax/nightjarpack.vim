" Where two patterns match at one place the later wins, so the catch-all comes first.
if exists('b:current_syntax')
  finish
endif

" This brings the patterns for text and numbers, and the colours.
syntax include @nightjarLevel <sfile>:p:h/nightjarlevel.vim

call nightjar#First('nightjarBadEntry', nightjar#word, '')
call nightjar#First('nightjarFrame', 'nightjar pack', 'nightjarNumber')
call nightjar#First('nightjarEntry', 'name|author|brief|after|act|level', 'nightjarText')

syntax match nightjarComment "//.*" contains=@Spell

highlight default link nightjarFrame nightjarHeader
highlight default link nightjarEntry nightjarStatement
highlight default link nightjarBadEntry Error

let b:current_syntax = 'nightjarpack'
