import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const SITE = process.env.TEST_SITE ?? 'dist/site';

/** Makes a copy of the site another release: every script has a new name, and one example a new title. */
function makeRelease(folder, release) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/\.js$/, `-${release}.js`);
  const change = (file, edit) =>
    writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), 'utf8')));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)])
    change(file, (text) => scripts.reduce((all, name) => all.replaceAll(name, renamed(name)), text));
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  change('examples/robots.tmx', (text) => `${text}<!-- ${release} -->`);
}

/** A static host on loopback that serves `root`, to which a test uploads releases and which it can switch off. */
export async function startHost(root) {
  const serve = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    // As some hosts do, which a service worker must not pass on.
    if (request.url.endsWith('/index.html')) response.writeHead(308, { Location: './' }).end();
    else serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    /** Replaces what is at `path` with the built site, or a later `release` of it, and gives its address. */
    upload(path, release) {
      const folder = join(root, path);
      rmSync(join(folder, 'assets'), { recursive: true, force: true });
      cpSync(SITE, folder, { recursive: true });
      if (release) makeRelease(folder, release);
      return `http://127.0.0.1:${port}/${path}/`;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
