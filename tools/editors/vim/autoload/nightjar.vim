" What the syntaxes share. Every pattern is very magic.
let s:cpoptions = &cpoptions
set cpoptions&vim

" The game takes no-break and typographic spaces for plain ones.
let s:blanks = '\x20\t\u00a0\u2000-\u200a\u202f\u205f\u3000'
let nightjar#blank = '[' . s:blanks . ']'
let nightjar#word = '%(%(//)@![^' . s:blanks . '])+'
let nightjar#word_end = '%(' . nightjar#blank . '|//|$)@='
let nightjar#line_end = '%(' . nightjar#blank . '*%(//|$))@='

" A pattern for whole words, in which a space stands for any gap.
function! nightjar#Words(words) abort
  let words = join(split(a:words, ' '), g:nightjar#blank . '+')
  return '%(' . words . ')' . g:nightjar#word_end
endfunction

" A pattern for the words that open a statement.
function! nightjar#Opening(words) abort
  return '\v^' . g:nightjar#blank . '*' . nightjar#Words(a:words)
endfunction

" Colours the opening words of a statement, and names the groups that may follow.
function! nightjar#First(group, words, next) abort
  call s:Match(a:group, nightjar#Opening(a:words), a:next, '')
endfunction

" Colours a pattern only where an earlier word names its group. So `e` can be a mark in one place
" and a direction in another, and free text stays plain.
function! nightjar#Then(group, pattern, next) abort
  call s:Match(a:group, '\v' . g:nightjar#blank . '*%(' . a:pattern . ')', a:next, 'contained')
endfunction

function! s:Match(group, pattern, next, options) abort
  let next = empty(a:next) ? '' : 'skipwhite nextgroup=' . a:next
  execute 'syntax match' a:group '"' . a:pattern . '"' a:options next
endfunction

" No standard group means grass or water. Each background has a true colour, one of 256, and one
" of 8.
let s:COLOURS = {
      \ 'Nothing':   {'dark': ['#6c6c6c', 242, 4], 'light': ['#a8a8a8', 248, 7]},
      \ 'Grass':     {'dark': ['#87af5f', 107, 2], 'light': ['#5f8700', 64, 2]},
      \ 'TallGrass': {'dark': ['#afff00', 154, 2], 'light': ['#878700', 100, 2]},
      \ 'Gravel':    {'dark': ['#d7d7af', 187, 3], 'light': ['#875f5f', 95, 3]},
      \ 'Floor':     {'dark': ['#d7af5f', 179, 3], 'light': ['#875f00', 94, 3]},
      \ 'Water':     {'dark': ['#5fafff', 75, 6], 'light': ['#005fd7', 26, 4]},
      \ 'Bridge':    {'dark': ['#ff8700', 208, 1], 'light': ['#d75f00', 166, 1]},
      \ 'Tree':      {'dark': ['#00d787', 42, 2], 'light': ['#00875f', 29, 2]},
      \ 'Forest':    {'dark': ['#00875f', 29, 2], 'light': ['#005f00', 22, 2]},
      \ 'Rock':      {'dark': ['#8787af', 103, 7], 'light': ['#5f5f87', 60, 0]},
      \ 'Masonry':   {'dark': ['#eeeeee', 255, 7], 'light': ['#262626', 235, 0]},
      \ 'Height':    {'dark': ['#ff87ff', 213, 5], 'light': ['#af00af', 127, 5]},
      \ 'Mark':      {'dark': ['#ffd700', 220, 3], 'light': ['#5f00d7', 56, 4]},
      \ }
let s:STYLES = {'Height': 'bold', 'Mark': 'bold,reverse'}

" The links leave a user's own `:highlight nightjarGrass` alone when this runs again.
function! nightjar#Colour() abort
  for [name, colours] in items(s:COLOURS)
    let [full, many, few] = colours[&background]
    let style = get(s:STYLES, name, 'NONE')
    execute printf('highlight nightjar%sColour guifg=%s ctermfg=%d gui=%s cterm=%s',
          \ name, full, &t_Co >= 256 || has('nvim') ? many : few, style, style)
    execute printf('highlight default link nightjar%s nightjar%sColour', name, name)
  endfor
endfunction

augroup nightjar_colours
  autocmd!
  autocmd ColorScheme * call nightjar#Colour()
  autocmd OptionSet background call nightjar#Colour()
augroup END

let &cpoptions = s:cpoptions
