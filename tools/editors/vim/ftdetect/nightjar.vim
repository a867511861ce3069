" Not :setfiletype, since Vim may already have guessed 'conf' from a row that starts with '#'.
autocmd BufNewFile,BufRead *.level setlocal filetype=nightjarlevel
autocmd BufNewFile,BufRead *.replay setlocal filetype=nightjarreplay

" Other programs have a pack.txt too, so it goes by its header.
autocmd BufRead pack.txt
      \ if match(getline(1, 50), '\c^\s*nightjar\s\+pack\>') >= 0 | setlocal filetype=nightjarpack | endif
