#!/bin/sh
# `lsp` keeps to the protocol whatever it is sent, and serves Neovim through the package for it.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

export LC_ALL=C.UTF-8

framed() {
    printf 'Content-Length: %d\r\n\r\n%s' "$(printf %s "$1" | wc -c)" "$1"
}

# ask ID METHOD [PARAMS] and tell METHOD [PARAMS] print a request and a notification.
ask() {
    framed "{\"jsonrpc\": \"2.0\", \"id\": $1, \"method\": \"$2\", \"params\": ${3:-null}}"
}

tell() {
    framed "{\"jsonrpc\": \"2.0\", \"method\": \"$1\", \"params\": ${2:-null}}"
}

# serves STATUS runs the server on the file `in`, and leaves the bodies that it sent in `bodies`.
serves() {
    exits "$1" lsp --stdio <in
    is_empty err
    tr -d '\r\n' <out | sed 's/Content-Length: [0-9]*/\n/g' | sed 1d >bodies
    { cat bodies && echo; } | while IFS= read -r body; do
        [ -z "$body" ] || framed "$body"
    done >reframed
    that "it writes nothing but messages, each with its length" cmp -s out reframed
}

replies() {
    that "the replies have $1" jq -es "$1" bodies >/dev/null
}

: >in
serves 1
{ ask 1 initialize && tell exit; } >in
serves 1
{ ask 1 initialize && printf 'Content-Length: 99\r\n\r\n{"cut'; } >in
serves 1
{
    ask 1 shutdown
    tell textDocument/didOpen '{"textDocument": {"uri": "file:///a.level", "text": ""}}'
    ask '"é\n2"' initialize '{"capabilities": {}}'
    ask 3 initialize
    ask 4 no/such
    tell '$/cancelRequest' '{"id": 4}'
    ask 5000000000 shutdown
    ask 6 textDocument/hover
    tell exit
    ask 7 shutdown
} >in
serves 0
replies 'map([.id, .error.code]) == [[1, -32002], ["é\n2", null], [3, -32600], [4, -32601], [5000000000, null], [6, -32600]]'
replies '.[1].result.capabilities.renameProvider == true and (.[4] | has("result"))'

file='"textDocument": {"uri": "untitled:1"}'
{
    ask 0 initialize
    framed '{"jsonrpc": "2.0", "id": 1, "method": '
    framed '{} {}'
    framed "$(printf '%02000d' 0 | tr 0 '[')"
    printf 'Content-Length: -1\r\n\r\n'
    printf 'Content-Length: 67108865\r\n\r\n{"long": '
    framed '[]'
    framed '{"id": 2, "method": "shutdown"}'
    framed '{"jsonrpc": "2.0", "id": 3, "method": 7}'
    framed '{"jsonrpc": "2.0", "id": {}, "method": "shutdown"}'
    framed '{"jsonrpc": "2.0", "id": 9, "result": null}'
    tell textDocument/didOpen '{"textDocument": {"uri": "untitled:1", "languageId": "nightjar-replay", "version": 1, "text": "x"}}'
    tell textDocument/didChange "{$file, \"contentChanges\": [{\"range\": 1, \"text\": \"\"}]}"
    ask 4 textDocument/hover '[]'
    ask 5 textDocument/hover "{$file, \"position\": {\"line\": -1, \"character\": 0}}"
    ask 6 textDocument/rename "{$file, \"position\": {\"line\": 0, \"character\": 0}}"
    ask 7 textDocument/hover "{$file, \"position\": {\"line\": 1e99, \"character\": 1e99}}"
    ask 8 shutdown
    tell exit
} >in
serves 0
replies 'map(select(.error) | [.id, .error.code]) == [range(5) | [null, -32700]]
         + [[null, -32600], [2, -32600], [3, -32600], [null, -32600], [4, -32602], [5, -32602], [6, -32602]]'
replies 'any(.error.message == "this message is past the limit of 64 MiB")'
replies 'any(.params.diagnostics[0].message // "" | startswith("this is not a Nightjar replay"))'
replies 'any(.method == "window/showMessage") and (map(select(has("result")).id) == [0, 7, 8])'

mkdir -p bin pack/test/start
ln -s "$nightjar" bin/nightjar
ln -s "$project/tools/editors/vim" pack/test/start/nightjar
PATH=$scratch/bin:$PATH XDG_CACHE_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch \
    TESTS=$project/tests nvim --headless --clean -n --cmd 'let &packpath = getcwd()' \
    -c 'lua dofile(vim.env.TESTS .. "/lsp_neovim.lua")' -c 'cquit 2' </dev/null >out 2>err
that "Neovim is served" [ $? -eq 0 ]

finish
