call nightjar#lsp#RegisterWithAle('nightjarlevel')
