// Serves a built site under a sub-path and nowhere else, as a static host would.
import { createServer } from 'node:http';
import sirv from 'sirv';

const [site, port, base] = process.argv.slice(2);
const serve = sirv(site, { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(base)) return response.writeHead(404).end();
  request.url = request.url.slice(base.length - 1);
  serve(request, response);
}).listen(Number(port), '127.0.0.1');
