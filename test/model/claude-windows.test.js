// These run the logic for Windows on any system. They do not show that Windows starts the programs.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { npmCommand } from '../../bin/npm.cjs';
import { findProgram } from '../../dist/src/model/backends/find-program.js';
import { runProgram } from '../../dist/src/model/backends/program.js';
import { homeFor, setVariable } from '../support/home.js';

/** A folder on PATH with a claude.cmd that ends in this line, and the files that it may point to. */
function installed(t, lastLine) {
  const home = homeFor(t);
  home.write('my npm/claude', '#!/bin/sh\n');
  home.write(
    'my npm/claude.cmd',
    `@ECHO off\r\nIF EXIST "%dp0%\\node.exe" (\r\n)\r\n${lastLine}\r\n`,
  );
  home.write('my npm/lib/cli.js', 'console.log(JSON.stringify(process.argv.slice(2)))');
  home.write('my npm/lib/claude.exe', '');
  home.write('my npm/lib/other.bat', '');

  setVariable(t, 'PATH', ['relative', `"${home.path('my npm')}"`].join(delimiter));
  return home;
}

test("claude.cmd's script is run by Node, so no shell reads the arguments", async (t) => {
  const home = installed(t, 'endLocal & title %COMSPEC% & "%_prog%"  "%dp0%\\lib\\cli.js" %*');
  const args = ['', '{"a": "b & c | %PATH% ^"}'];
  const { signal } = new AbortController();
  const options = { cwd: home.folder, env: {}, input: '', timeoutMs: 20_000, signal };

  const { stdout } = await runProgram(findProgram('claude', 'win32'), args, options);
  assert.deepEqual(JSON.parse(stdout), args);
});

test("claude.cmd's executable is found, and a claude.exe beside it comes first", (t) => {
  for (const folder of ['%dp0%', '%~dp0']) {
    const home = installed(t, `"${folder}\\lib\\claude.exe"   %*`);
    assert.equal(findProgram('claude', 'win32').path, home.path('my npm/lib/claude.exe'));

    home.write('my npm/claude.exe', '');
    chmodSync(home.path('my npm/claude.exe'), 0o755);
    assert.equal(findProgram('claude', 'win32').path, home.path('my npm/claude.exe'));
  }
});

test('a claude.cmd that needs a shell, or whose target is gone, is not used', (t) => {
  for (const line of ['wsl claude %*', '"%dp0%\\lib\\other.bat" %*', '"%dp0%\\gone.js" %*']) {
    installed(t, line);
    assert.equal(findProgram('claude', 'win32'), undefined);
  }
});

test('npm is started through cmd.exe only on Windows, and only with plain words', (t) => {
  setVariable(t, 'ComSpec', undefined);
  const args = ['ci', '--include=dev'];

  assert.deepEqual(npmCommand(args, 'linux'), ['npm', args]);
  assert.deepEqual(npmCommand(args, 'win32'), ['cmd.exe', ['/d', '/c', 'npm', ...args]]);
  assert.throws(() => npmCommand(['a&b'], 'win32'), /cannot be given to npm/);
});
