/** Installs Keyglass outside the checkout, as a user would. It is slow, so it runs by `npm run test:install`. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Redis } from 'ioredis';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
  });

const SOURCES = {
  'npm pack': (folder) =>
    join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1)),
  'a git URL': (folder) => {
    const repository = join(folder, 'keyglass.git');
    const settings = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ];
    const git = (...args) =>
      execFileSync('git', [...settings, '--git-dir', repository, '--work-tree', '.', ...args]);
    execFileSync('git', ['init', '--quiet', '--bare', repository]);
    git('add', '--all');
    git('commit', '--message', 'The files as they stand');
    return `git+${pathToFileURL(repository).href}`;
  },
};

for (const [source, locate] of Object.entries(SOURCES)) {
  await test(`installed from ${source}, every command works`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'keyglass-install-'));
    context.after(() => rmSync(folder, { recursive: true }));
    npm(folder, 'install', '--global', '--prefix', folder, locate(folder));
    const command = join(folder, 'bin', 'keyglass');
    const keyglass = (...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });

    async function portOf(...args) {
      const server = spawn(command, [...args, '--port', '0'], { cwd: folder });
      context.after(() => server.kill());
      return Number(/127\.0\.0\.1:(\d+)/.exec(await once(server.stdout, 'data'))[1]);
    }

    for (const args of [[], ['run'], ['resp'], ['grade']])
      assert.match(keyglass(...args, '--help'), /^Usage: keyglass/);

    writeFileSync(join(folder, 'a.redis'), 'SET a 1\nEVAL "return 2" 0');
    assert.equal(keyglass('run', 'a.redis'), 'OK\n(integer) 2\n');

    const sample = resolve('examples/classroom');
    assert.match(
      keyglass('grade', join(sample, 'assignment.yaml'), join(sample, 'hand-ins')),
      /s1001/i,
    );

    const site = `http://127.0.0.1:${await portOf()}/`;
    const script = /src="(.*?\.js)"/.exec(await (await fetch(site)).text())[1];
    assert.match((await fetch(new URL(script, site))).headers.get('content-type'), /javascript/);

    const redis = new Redis({ host: '127.0.0.1', port: await portOf('resp') });
    assert.equal(await redis.incr('n'), 1);
    redis.disconnect();
  });
}
