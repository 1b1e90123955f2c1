import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { UsageError } from './messages';
import { SITE } from './site';

/** The browser keeps projects for each address, so the port is the same every time and never a fallback. */
export const USUAL_PORT = 8453;

export async function serve({ port }: { port: number }): Promise<void> {
  if (!existsSync(join(SITE, 'index.html')))
    throw new UsageError('the editor is not built; run "npm run build"');
  // No ETag: sirv's is a file's size and time, which two packed releases can share, and that would hide an upgrade.
  const site = sirv(SITE, { maxAge: 0 });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') site(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new UsageError(`port ${port} ${cause}; choose another with --port`);
  }
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
