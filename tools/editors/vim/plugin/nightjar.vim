augroup nightjar_lsp
  autocmd!
  autocmd User lsp_setup call nightjar#lsp#RegisterWithVimLsp()
augroup END
