if exists('current_compiler')
  finish
endif
let current_compiler = 'nightjar'

" `check` refuses a replay.
if &filetype ==# 'nightjarreplay'
  CompilerSet makeprg=nightjar\ verify\ %:S
else
  CompilerSet makeprg=nightjar\ check\ %:S
endif

CompilerSet errorformat=%E%f:%l:%c:\ error:\ %m,%W%f:%l:%c:\ warning:\ %m
CompilerSet errorformat+=%E%f:\ error:\ %m,%W%f:\ warning:\ %m
" The advice joins the message; the quoted line and its caret would only repeat the buffer.
CompilerSet errorformat+=%+Zhelp:\ %.%#,%+Gand\ %\\d%\\+\ more%.%#,%C%.%#
" Only the summary is dropped, so that the shell's 'not found' still shows.
CompilerSet errorformat+=%-G%.%#:\ ok,%-G%.%#:\ ok\\,\ with%.%#,%-G%.%#:\ %\\d%\\+\ error%.%#
