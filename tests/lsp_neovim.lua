-- Edits a level and its replays in Neovim, with its own client and only the package to start it. It runs in
-- the scratch folder of tests/lsp.sh.
local PATIENCE_MS = 60000

local function same(found, wanted)
  assert(vim.deep_equal(found, wanted),
         ('wanted %s, found %s'):format(vim.inspect(wanted), vim.inspect(found)))
end

-- Until `look` gives what is wanted.
local function await(look, wanted)
  vim.wait(PATIENCE_MS, function() return vim.deep_equal(look(), wanted) end, 5)
  same(look(), wanted)
end

local function save(path, bytes)
  vim.fn.mkdir(vim.fn.fnamemodify(path, ':h'), 'p')
  local file = assert(io.open(path, 'wb'))
  file:write(bytes)
  file:close()
end

local function run(...)
  vim.fn.system({...})
  same(vim.v.shell_error, 0)
end

local function edit(path)
  vim.cmd('edit ' .. vim.fn.fnameescape(path))
  await(function()
    local _, client = next(vim.lsp.buf_get_clients(0))
    return client and client.initialized
  end, true)
end

-- Puts the cursor at the start of the first such text.
local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V\\C' .. text, 'c') > 0, 'the buffer lacks ' .. text)
end

local function replace(text, new)
  go_to(text)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  vim.api.nvim_buf_set_text(0, row - 1, column, row - 1, column + #text, {new})
end

local function ask(method, params)
  params = vim.tbl_extend('force', vim.lsp.util.make_position_params(), params or {})
  local _, reply = next(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, PATIENCE_MS))
  return reply.result, reply.error
end

-- Warnings of letters that cannot be drawn come late, and only on a machine that lacks the font.
local function diagnostics()
  return vim.tbl_filter(function(diagnostic)
    return not vim.startswith(diagnostic.message, 'no installed font can draw')
  end, vim.diagnostic.get(0))
end

-- The text that each diagnostic underlines.
local function underlined()
  return vim.tbl_map(function(diagnostic)
    return vim.fn.getline(diagnostic.lnum + 1):sub(diagnostic.col + 1, diagnostic.end_col)
  end, diagnostics())
end

local LEVEL, REPLAY, PROOF = 'dépôt #1/owl.level', 'dépôt #1/owl.replay', 'dépôt #1/more/proof.replay'

-- Each of these letters is two units of UTF-16, and four bytes.
local TEXT = [[
nightjar level 2
name 🦉 Owl
map
.@ .a . .>
. . . .
end
place 𠮷野  1,1
guard 𠀋𠀋 asleep pace 𠮷野:s  wait 2 s   wrong
]]

local function steps(path)
  return ('nightjar replay 1\nlevel %s\nexpect guard 𠀋𠀋 at 𠮷野:s\n'):format(path)
end

local function diagnostics_follow_the_typing()
  edit(LEVEL)
  await(underlined, {'wrong'})
  replace('wrong', '🦉 3,1')
  await(underlined, {'🦉'})
  replace('🦉 3,1', '3,1')
  await(underlined, {})
  vim.fn.append('$', 'key 𠮷 a')
  await(underlined, {'𠮷'})
  same(diagnostics()[1].severity, vim.diagnostic.severity.WARN)
  vim.cmd('$delete')
  await(underlined, {})
end

local function a_word_is_explained_and_completed()
  go_to('𠮷野:s')
  same(ask('hover').contents.value:match('^```text\n(.-)\n'), 'place 𠮷野  1,1')
  same(vim.bo.omnifunc, 'v:lua.vim.lsp.omnifunc')
  replace('3,1', 'x')
  local items = ask('completion').items
  local item = vim.tbl_filter(function(each) return each.label == 'a' end, items)[1]
  replace('x', '')
  vim.lsp.util.apply_text_edits({item.textEdit}, vim.api.nvim_get_current_buf(), 'utf-16')
  same(vim.fn.getline('$'), 'guard 𠀋𠀋 asleep pace 𠮷野:s  wait 2 s   a')
end

-- The level on the disk still has its error.
local function a_replay_leads_to_the_unsaved_level()
  edit(REPLAY)
  replace('at', 'facing')
  await(underlined, {'𠮷野:s'})
  replace('facing', 'at')
  await(underlined, {})
  go_to('𠮷野')
  same(#ask('references', {context = {includeDeclaration = false}}), 3)
  vim.cmd('normal \29') -- CTRL-]
  same({vim.fn.expand('%:.'), vim.fn.line('.'), vim.fn.col('.')}, {LEVEL, 7, 7})
end

local function a_rename_mends_every_file()
  go_to('𠮷野:s')
  local _, refusal = ask('rename', {newName = 'A'})
  same(refusal.message, "the mark at owl.level:4 is already called 'a'")
  vim.cmd('NightjarRename 𠮷田-2')
  await(function() return vim.fn.getline(7) end, 'place 𠮷田-2  1,1')
  vim.cmd('silent wall')
  same(vim.fn.readfile(PROOF)[3], 'expect guard 𠀋𠀋 at 𠮷田-2:s')
  run('nightjar', 'verify', REPLAY, PROOF)
end

local function formatting_is_the_commands()
  run('cp', LEVEL, 'copy.level')
  run('nightjar', 'fmt', 'copy.level')
  vim.cmd('NightjarFormat')
  vim.cmd('silent write')
  run('cmp', LEVEL, 'copy.level')
end

local function a_change_on_the_disk_is_noticed()
  vim.cmd('bwipeout')
  edit(REPLAY)
  edit('') -- loads it again, which detaches the client
  save(LEVEL, TEXT)
  await(underlined, {'owl.level'})
end

local function a_broken_message_does_no_harm()
  local _, client = next(vim.lsp.buf_get_clients(0))
  same(client.request_sync('textDocument/hover', {position = 'here'}, PATIENCE_MS, 0).err.code, -32602)
  same(client.request_sync('no/such', {}, PATIENCE_MS, 0).err.code, -32601)
  go_to('expect')
  same(ask('hover').contents.kind, 'markdown')
end

local passed, failure = xpcall(function()
  -- As Notepad saves it.
  save(LEVEL, '\239\187\191' .. TEXT:gsub('\n', '\r\n'))
  save(REPLAY, steps('owl.level'))
  save(PROOF, steps('../owl.level'))
  vim.o.hidden = true
  diagnostics_follow_the_typing()
  a_word_is_explained_and_completed()
  a_replay_leads_to_the_unsaved_level()
  a_rename_mends_every_file()
  formatting_is_the_commands()
  a_change_on_the_disk_is_noticed()
  a_broken_message_does_no_harm()
end, debug.traceback)
io.stderr:write(failure or '')
vim.cmd(passed and 'qall!' or 'cquit')
