-- Starts `nightjar lsp` with Neovim's own client, from version 0.7 on.
local M = {}

local clients = {} -- their ids, by project folder

-- A rename mends the replays anywhere under this: the checkout, or else the file's own folder.
local function project_of(path)
  local folder = vim.fn.fnamemodify(path, ':h')
  local above = folder
  while not vim.loop.fs_stat(above .. '/.git') do
    local parent = vim.fn.fnamemodify(above, ':h')
    if parent == above then
      return folder
    end
    above = parent
  end
  return above
end

local function attach_client(buffer, config)
  if vim.lsp.start then
    return vim.lsp.start(config)
  end
  local id = clients[config.root_dir]
  if not (id and vim.lsp.get_client_by_id(id)) then
    id = vim.lsp.start_client(config)
    clients[config.root_dir] = id
  end
  return id and vim.lsp.buf_attach_client(buffer, id)
end

-- For the current buffer. It returns whether a server is attached to it.
function M.attach(program)
  local buffer = vim.api.nvim_get_current_buf()
  local path = vim.api.nvim_buf_get_name(buffer)
  if path == '' or vim.bo.buftype ~= '' then
    return false
  end
  local config = {name = 'nightjar', cmd = {program, 'lsp'}, root_dir = project_of(path)}
  return attach_client(buffer, config) and true or false
end

function M.format()
  local format = vim.lsp.buf.format or vim.lsp.buf.formatting_sync
  format()
end

-- With an empty name, it asks for one.
function M.rename(name)
  vim.lsp.buf.rename(name ~= '' and name or nil)
end

return M
