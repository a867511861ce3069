" Not :setfiletype, since Vim may already have guessed 'conf' from a row that starts with '#'.
autocmd BufNewFile,BufRead *.level setlocal filetype=nightjarlevel
autocmd BufNewFile,BufRead *.replay setlocal filetype=nightjarreplay
