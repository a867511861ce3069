// @ts-check
// Starts `nightjar lsp` for levels and replays, and again whenever its setting changes.
'use strict';

const vscode = require('vscode');
const {LanguageClient} = require('vscode-languageclient/node');

/** @type {LanguageClient | undefined} */
let client;

async function start() {
  const program = vscode.workspace.getConfiguration('nightjar').get('program', 'nightjar');
  const documentSelector = ['nightjar-level', 'nightjar-replay'].flatMap(
      language => [{language, scheme: 'file'}, {language, scheme: 'untitled'}]);
  client = new LanguageClient('nightjar', 'Nightjar', {command: program, args: ['lsp']},
                              {documentSelector});
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(
        `Cannot start '${program} lsp'. Put nightjar on the PATH, or set nightjar.program.`);
  }
}

async function stop() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  let latest = start();
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration(change => {
    if (change.affectsConfiguration('nightjar.program')) {
      latest = latest.then(stop).then(start);
    }
  }));
  await latest;
}

module.exports = {activate, deactivate: stop};
