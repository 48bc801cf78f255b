// usage: node serve.js FOLDER PORT
//
// Serves a folder of static files on the loopback address. With port 0, the system chooses a free one.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };

const [folder = '.', port = '8080'] = process.argv.slice(2);

const server = createServer((request, response) => {
    // Parsing resolves every `..`, and the path is never decoded, so it stays inside the folder.
    const path = (URL.parse(request.url ?? '/', 'http://localhost')?.pathname ?? '/').replace(/\/$/, '/index.html');
    readFile(join(folder, path)).then(
        (body) => response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(body),
        () => response.writeHead(404).end('not found'),
    );
});
server.on('error', (error) => {
    console.error(`could not serve on port ${port}, so name another: ${error.message}`);
    process.exitCode = 1;
});
server.listen(Number(port), '127.0.0.1', () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`The playground is at http://127.0.0.1:${address.port}/`);
});
