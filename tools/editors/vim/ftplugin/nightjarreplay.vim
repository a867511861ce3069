" A replay may hold a level, so it needs the same settings.
runtime! ftplugin/nightjarlevel.vim
