// Finds the real Redis that the engine is compared with, and installs it if there is none.
// Run by itself, it prints the server's path.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import which from 'which';

const PREFIX = fileURLToPath(new URL('../.cache/redis', import.meta.url));
const INSTALLED = `${PREFIX}/bin/redis-server`;
const INSTALLERS = ['micromamba', 'mamba', 'conda'];
const CREATE = ['create', '-y', '-p', PREFIX, '-c', 'conda-forge', 'redis-server=8.8.0'];

const onPath = (command) => which.sync(command, { nothrow: true });
const isRedis88 = (path) =>
  path && spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout?.includes(' v=8.8.');

/** The path of a redis-server 8.8. If none can be had, it says what to install and exits. */
export function installRedis() {
  const chosen = process.env.KEYGLASS_REDIS_SERVER;
  const found = (chosen ? [chosen] : [onPath('redis-server'), INSTALLED]).find(isRedis88);
  if (found) return found;

  const installer = !chosen && INSTALLERS.map(onPath).find(Boolean);
  if (installer) {
    console.error('Installing Redis 8.8…');
    spawnSync(installer, CREATE, { stdio: ['ignore', 2, 2] });
    if (isRedis88(INSTALLED)) return INSTALLED;
  }
  console.error(
    chosen
      ? `KEYGLASS_REDIS_SERVER is ${chosen}, which is not a redis-server 8.8.`
      : 'The comparison needs Redis 8.8, which could not be installed.\n' +
          'Install micromamba and try again, or set KEYGLASS_REDIS_SERVER to a redis-server 8.8.',
  );
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(installRedis());
