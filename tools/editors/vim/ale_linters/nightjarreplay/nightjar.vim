call nightjar#lsp#RegisterWithAle('nightjarreplay')
