// Builds the package when npm packs or links it, or installs it from git or a folder.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;

// npm also runs this after fetching the checkout's own dependencies, when nobody needs a build yet.
const isOwnInstall =
  ['ci', 'install'].includes(command) && global !== 'true' && realpathSync(project) === realpathSync('.');

if (!isOwnInstall) {
  // Standard output is npm's: scripts read the tarball's name from it.
  execSync('npm run build', { stdio: ['ignore', 2, 2], env: { ...process.env, NODE_ENV: 'production' } });
}
