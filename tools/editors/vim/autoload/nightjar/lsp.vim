" Connects `nightjar lsp` to Neovim's own client, or in Vim to vim-lsp or ALE.

" The program to start, or '' if the server is turned off or is not installed.
function! nightjar#lsp#Program() abort
  let program = get(g:, 'nightjar_program', 'nightjar')
  return get(g:, 'nightjar_lsp', 1) && executable(program) ? program : ''
endfunction

function! nightjar#lsp#AttachNeovim() abort
  let program = nightjar#lsp#Program()
  if empty(program) || !luaeval('require("nightjar").attach(_A)', program)
    return
  endif
  setlocal omnifunc=v:lua.vim.lsp.omnifunc tagfunc=v:lua.vim.lsp.tagfunc
  command! -buffer -nargs=? NightjarRename call luaeval('require("nightjar").rename(_A)', <q-args>)
  command! -buffer NightjarFormat lua require('nightjar').format()
  let b:undo_ftplugin .= ' | setlocal omnifunc< tagfunc<'
  let b:undo_ftplugin .= ' | silent! delcommand NightjarRename | silent! delcommand NightjarFormat'
  if empty(maparg('K', 'n'))
    nnoremap <buffer> K <Cmd>lua vim.lsp.buf.hover()<CR>
    let b:undo_ftplugin .= " | execute 'silent! nunmap <buffer> K'"
  endif
endfunction

function! nightjar#lsp#RegisterWithVimLsp() abort
  let program = nightjar#lsp#Program()
  if !has('nvim-0.7') && !empty(program)
    call lsp#register_server({'name': 'nightjar', 'cmd': {_ -> [program, 'lsp']},
          \ 'allowlist': ['nightjarlevel', 'nightjarreplay']})
  endif
endfunction

function! nightjar#lsp#RegisterWithAle(filetype) abort
  if !has('nvim-0.7') && !empty(nightjar#lsp#Program())
    call ale#linter#Define(a:filetype, {'name': 'nightjar', 'lsp': 'stdio',
          \ 'executable': nightjar#lsp#Program(), 'command': '%e lsp',
          \ 'project_root': {buffer -> expand('#' . buffer . ':p:h')}})
  endif
endfunction
