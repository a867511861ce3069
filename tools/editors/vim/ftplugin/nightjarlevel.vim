if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

setlocal comments=:// commentstring=//\ %s
" A statement or a row is one line, however long.
setlocal nowrap formatoptions-=t
compiler nightjar

let b:undo_ftplugin = 'setlocal comments< commentstring< wrap< formatoptions< makeprg< errorformat<'
let b:undo_ftplugin .= ' | unlet! b:current_compiler'

if has('nvim-0.7')
  call nightjar#lsp#AttachNeovim()
endif
