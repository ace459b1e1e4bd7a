// `npm start`: serves the page to this machine only, on port 8080 or the one in PORT. No other file can be reached.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { hostedFiles, readSource } from './hosted.js';
import { fail } from './shell.js';

const HOST = '127.0.0.1';
const USUAL_PORT = 8080;
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

const chosen = process.env.PORT;
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) < 2 ** 16))
  fail(`PORT is "${chosen}": give a number up to 65535.`);
// A service worker would outlive this server, and answer for the next project on its port. So the page registers none,
// and one that is there already is updated to a script that removes it.
const files = hostedFiles(readSource, { isInstallable: false });
files.set('service-worker.js', 'self.skipWaiting(); self.onactivate = () => self.registration.unregister();');

const server = createServer((request, response) => {
  const name = request.url?.split('?')[0]?.slice(1) || 'index.html';
  const body = files.get(name);
  const type = body === undefined ? 'text/plain' : TYPES[extname(name)];
  response.writeHead(body === undefined ? 404 : 200, {
    'content-type': type?.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'cache-control': 'no-cache',
  });
  response.end(body ?? 'Not found\n');
});

server.on('listening', () => {
  console.log(`The page is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  // Port 0 asks the system for a free one.
  if (error.code === 'EADDRINUSE' && !chosen) server.listen(0, HOST);
  else fail(`The page cannot be served: ${error.message}. Set PORT to another port.`);
});
server.listen(chosen ? Number(chosen) : USUAL_PORT, HOST);
