import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { extname, join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { test } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

import { BUILD } from '../support/server.js';
import { playedSave } from '../support/sim.js';
import { assertError, startServer } from './fixtures.js';

const WEB = join(BUILD, 'web');
const PAGE = 'index.html';
const FILES = readdirSync(WEB);
/** A browser asks for these by name, so they cannot hold a hash. */
const ENTRY_FILES = [
  PAGE,
  'book.html',
  'map.html',
  'stats.html',
  'licences.html',
  'worker.js',
  'client.json',
  'app.webmanifest',
];
const HASHED_FILES = FILES.filter((name) => !ENTRY_FILES.includes(name));
const WASM = FILES.find((name) => extname(name) === '.wasm');

function builtFile(name) {
  return readFileSync(join(WEB, name));
}

/** Unlike fetch, this adds no headers, tidies no path and unpacks nothing. */
async function send(server, path, { method = 'GET', headers = {} } = {}) {
  const sent = request({ host: '127.0.0.1', port: server.port, path, method, headers }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** Everything that the server writes in answer to these very bytes. */
function sendRaw(server, bytes) {
  const socket = connect(server.port, '127.0.0.1');
  socket.write(bytes);
  return text(socket);
}

function accepting(codings) {
  return { headers: { 'Accept-Encoding': codings } };
}

function assertErrorResponse({ status, headers, body }, expectedStatus, error) {
  assert.equal(headers['content-type'], 'application/json');
  assertError({ status, ...JSON.parse(body) }, expectedStatus, error);
}

test('the root serves the page, whatever the query', async (t) => {
  const server = await startServer(t);
  for (const path of ['/', '/?from=a-friend']) {
    const { status, body } = await send(server, path);
    assert.equal(status, 200);
    assert.equal(body.toString(), builtFile(PAGE).toString());
  }
});

test('the page names its files by relative addresses that hold a hash', async (t) => {
  const server = await startServer(t);
  const page = (await send(server, '/')).body.toString();
  const addresses = [...page.matchAll(/(?:src|href)="(.*?)"/g)].map((match) => match[1]);

  assert.ok(addresses.some((address) => address.endsWith('.js')));
  for (const address of addresses.filter((each) => each !== 'app.webmanifest')) {
    assert.ok(HASHED_FILES.includes(address), `${address} is not a built file.`);
  }
  for (const name of HASHED_FILES) {
    assert.match(name, /^[\w-]+-[A-Z0-9]{8}\.\w+$/);
  }
});

test('every file for static hosts is also in the server, with its type', async (t) => {
  const server = await startServer(t);
  const types = {
    '.html': 'text/html; charset=utf-8',
    '.js': 'text/javascript; charset=utf-8',
    '.css': 'text/css; charset=utf-8',
    '.svg': 'image/svg+xml',
    '.png': 'image/png',
    '.json': 'application/json',
    '.webmanifest': 'application/manifest+json',
    '.wasm': 'application/wasm',
    '.woff2': 'font/woff2',
  };
  for (const name of FILES) {
    const { headers, body } = await send(server, `/${name}`);
    assert.ok(body.equals(builtFile(name)), `${name} differs.`);
    assert.equal(headers['content-type'], types[extname(name)], name);
    assert.equal(headers['x-content-type-options'], 'nosniff');
  }
});

test('the wasm can be compiled while it streams in', async (t) => {
  const server = await startServer(t);
  await assert.doesNotReject(WebAssembly.compileStreaming(fetch(`${server.url}/${WASM}`)));
});

for (const [coding, unpack] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
  test(`scripts, styles, art and the wasm come smaller with ${coding}, and unpack to the same`, async (t) => {
    const server = await startServer(t);
    for (const name of FILES.filter((file) => /\.(html|js|css|svg|wasm)$/.test(file))) {
      const { headers, body } = await send(server, `/${name}`, accepting(coding));
      assert.equal(headers['content-encoding'], coding, name);
      assert.equal(headers.vary, 'Accept-Encoding');
      assert.ok(body.length < builtFile(name).length, `${name} is no smaller.`);
      assert.ok(unpack(body).equals(builtFile(name)), `${name} differs.`);
    }
  });
}

test('brotli is preferred to gzip, and neither is sent unless it is accepted', async (t) => {
  const server = await startServer(t);
  const choices = {
    'gzip, deflate, br, zstd': 'br',
    'gzip, deflate': 'gzip',
    'br;q=0.5': 'br',
    'br;q=0, gzip': 'gzip',
    'br; q=0.000, gzip;q=0': undefined,
    'identity, deflate': undefined,
    brotli: undefined,
    '': undefined,
  };
  for (const [codings, chosen] of Object.entries(choices)) {
    const { headers } = await send(server, '/', accepting(codings));
    assert.equal(headers['content-encoding'], chosen, codings);
  }
});

test('a browser that holds the current file gets 304, and any other the file', async (t) => {
  const server = await startServer(t);
  const { etag } = (await send(server, '/')).headers;
  const askHolding = (tags) => send(server, '/', { headers: { 'If-None-Match': tags } });

  for (const tags of [etag, `W/${etag}`, `"older", ${etag}`]) {
    const { status, headers } = await askHolding(tags);
    assert.equal(status, 304, tags);
    assert.equal(headers.etag, etag);
    assert.equal(headers['cache-control'], 'no-cache');
  }
  assert.equal((await askHolding('"older"')).status, 200);
});

test('each file and each coding has an ETag of its own', async (t) => {
  const server = await startServer(t);
  const tags = new Set();
  for (const path of ['/', `/${WASM}`]) {
    for (const coding of ['br', 'gzip', 'identity']) {
      tags.add((await send(server, path, accepting(coding))).headers.etag);
    }
  }
  assert.equal(tags.size, 6);
});

test('the page is revalidated, hashed files are kept, and answers are never stored', async (t) => {
  const server = await startServer(t);
  const caching = async (path) => (await send(server, path)).headers['cache-control'];

  for (const name of ['', ...ENTRY_FILES]) {
    assert.equal(await caching(`/${name}`), 'no-cache', name);
  }
  for (const name of HASHED_FILES) {
    assert.equal(await caching(`/${name}`), 'max-age=31536000, immutable', name);
  }
  for (const path of ['/api/worlds', '/api/health', '/version', '/game-AAAAAAAA.wasm']) {
    assert.equal(await caching(path), 'no-store', path);
  }
});

test('the policy allows no other site, no inline code and no framing', async (t) => {
  const { headers } = await send(await startServer(t), '/');
  const directives = headers['content-security-policy'].split('; ');

  assert.ok(directives.includes("default-src 'none'"));
  assert.ok(directives.includes("frame-ancestors 'none'"));
  const sources = new Set(directives.flatMap((directive) => directive.split(' ').slice(1)));
  assert.deepEqual(sources, new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
  assert.equal(headers['referrer-policy'], 'no-referrer');
});

test('the page carries the same policy for static hosts, as far as a page can', async (t) => {
  const { headers, body } = await send(await startServer(t), '/');
  const policy = headers['content-security-policy'].replace("; frame-ancestors 'none'", '');
  assert.ok(body.includes(`content="${policy}"`));
});

test('HEAD gives the headers of GET, and no body', async (t) => {
  const server = await startServer(t);
  for (const path of ['/', `/${WASM}`, '/api/health', '/nothing']) {
    const get = await send(server, path);
    const head = await send(server, path, { method: 'HEAD' });
    assert.deepEqual([head.status, head.headers], [get.status, get.headers]);
    assert.equal(Number(head.headers['content-length']), get.body.length);
  }
  // An HTTP client would hide a body that follows the headers.
  const answer = await sendRaw(server, 'HEAD / HTTP/1.1\r\nConnection: close\r\n\r\n');
  assert.match(answer, /^HTTP\/1.1 200 .*\r\n\r\n$/s);
});

test('any other address gets 404, the database included', async (t) => {
  const server = await startServer(t);
  const paths = ['/nothing', '/api', '/game.wasm', '/littleworld.db', `/../web/${PAGE}`];
  for (const path of paths) {
    assertErrorResponse(await send(server, path), 404, 'not_found');
  }
});

test('a wrong method gets 405 and is told the right ones', async (t) => {
  const server = await startServer(t);
  const mistakes = [
    { method: 'POST', path: '/', allow: 'GET' },
    { method: 'DELETE', path: '/api/worlds', allow: 'GET, POST' },
    { method: 'GET', path: '/api/worlds/sunny-otter/join', allow: 'POST' },
  ];
  for (const { method, path, allow } of mistakes) {
    const response = await send(server, path, { method });
    assertErrorResponse(response, 405, 'wrong_method');
    assert.equal(response.headers.allow, allow);
  }
});

test('a request that cannot be read gets a clear error, and the server carries on', async (t) => {
  const server = await startServer(t);
  assertErrorResponse(await send(server, '/%zz'), 400, 'bad_request');
  const headers = { Cookie: 'a'.repeat(10_000) };
  assertErrorResponse(await send(server, '/', { headers }), 431, 'too_large');
  assert.match(await sendRaw(server, 'Good morning!\r\n\r\n'), /^HTTP\/1.1 400 .*"bad_request"/s);
  assert.equal((await send(server, '/')).status, 200);
});

test('/version names the release, the build and the schema of the saves', async (t) => {
  const server = await startServer(t);
  const { status, version, build, schema } = await server.ask('/version');
  assert.equal(status, 200);
  assert.match(version, /^\d+\.\d+\.\d+$/);
  assert.match(build, /^[0-9a-f]+$/);
  assert.equal(schema, (await playedSave(t)).schema);
});

test('/api/health says that all is well', async (t) => {
  const server = await startServer(t);
  assert.deepEqual(await server.ask('/api/health'), { status: 200, ok: true });
});
