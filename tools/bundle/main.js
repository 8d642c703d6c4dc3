// Usage: node main.js WASM_DIR BUILD_HASH_FILE PAGE_CONTENTS WEB_DIR EMBEDDED_CPP
// Bundles the client into WEB_DIR, for any static host, and into a C++ file, for the server.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { readJson } from './atlas/atlas.js';
import { bundleClient } from './client.js';
import { embeddedSource } from './embed.js';
import { bundlePages } from './pages.js';

const [wasmDir, buildHashPath, contentsPath, webDir, embeddedPath] = process.argv.slice(2);
const buildHash = readFileSync(buildHashPath, 'utf8');
const client = await bundleClient(wasmDir, buildHash);
const files = new Map([...client, ...(await bundlePages(readJson(contentsPath)))]);

rmSync(webDir, { recursive: true, force: true });
mkdirSync(webDir, { recursive: true });
for (const [name, contents] of files) {
  writeFileSync(join(webDir, name), contents);
}
writeFileSync(embeddedPath, embeddedSource(files));
