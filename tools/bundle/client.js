import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

import { artSheets } from './art.js';
import { fontSubsets } from './fonts.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const WEB = join(ROOT, 'client/web');
const ART = join(ROOT, 'data/art');
const ICONS = join(WEB, 'icons');
const FAVICON = 'favicon.svg';
const VERSION_DIGITS = 16;
const NOTICES = [
  'LICENSE',
  'docs/credits.md',
  'node_modules/@fontsource/andika/LICENSE',
  'node_modules/minisearch/LICENSE.txt',
  'node_modules/morphdom/LICENSE',
  'node_modules/uplot/LICENSE',
];
// The first that know both `inert` and the policy's 'wasm-unsafe-eval'.
const BROWSERS = ['safari16', 'chrome102', 'firefox112'];

/** Licences ask for their notices to travel with every copy. */
function licencesPage() {
  const notices = NOTICES.map((path) => readFileSync(join(ROOT, path), 'utf8'))
    .map((text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))
    .map((text) => `<pre>${text}</pre>`);
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Licences</title>';
  return Buffer.from(head + notices.join('<hr>'));
}

/**
 * Provides the wasm modules and the first one's script, which client/web/built.d.ts declares.
 * @param {string} wasmDir
 * @returns {import('esbuild').Plugin}
 */
function builtFiles(wasmDir) {
  return {
    name: 'built',
    setup(bundler) {
      bundler.onResolve({ filter: /^built:(game\.mjs|\w+\.wasm)$/ }, ({ path }) => ({
        path: join(wasmDir, path.replace('built:', '')),
      }));
    },
  };
}

/**
 * @param {import('esbuild').BuildOptions} options
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function bundle(options) {
  const { outputFiles = [] } = await build({
    entryNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    outdir: 'web',
    write: false,
    bundle: true,
    minify: true,
    target: BROWSERS,
    ...options,
  });
  return outputFiles.map((file) => [basename(file.path), file.contents]);
}

/**
 * Provides `built:NAME`: the address of a script or a style sheet that is loaded by itself.
 * @param {string} name
 * @param {import('esbuild').BuildOptions} options
 * @returns {import('esbuild').Plugin}
 */
function separateBundle(name, options) {
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^built:${name}$`) }, () => ({
        path: name,
        namespace: name,
      }));
      bundler.onLoad({ filter: /./, namespace: name }, async () => {
        const [[, contents]] = await bundle(options);
        return { contents, loader: 'file' };
      });
    },
  };
}

/**
 * A file of client/web with each `{{name}}` filled in.
 * @param {string} template
 * @param {Map<string, string>} values
 */
function filled(template, values) {
  const text = readFileSync(join(WEB, template), 'utf8').replace(/{{(.+?)}}/g, (_, name) => {
    const value = values.get(name);
    if (value === undefined) {
      throw new Error(`${template} names ${name}, which the bundle does not hold.`);
    }
    return value;
  });
  return Buffer.from(text);
}

/** @param {string} wasmDir */
async function hashedFiles(wasmDir) {
  const icons = readdirSync(ICONS).map((name) => join(ICONS, name));
  const game = await bundle({
    entryPoints: [join(WEB, 'main.js'), join(WEB, 'main.css'), join(ART, FAVICON), ...icons],
    format: 'esm',
    loader: { '.wasm': 'file', '.svg': 'copy', '.png': 'copy' },
    plugins: [
      builtFiles(wasmDir),
      artSheets(ART),
      fontSubsets,
      separateBundle('painter.js', { entryPoints: [join(WEB, 'painting/thread.js')] }),
      separateBundle('places.js', { entryPoints: [join(wasmDir, 'places.mjs')], format: 'esm' }),
      separateBundle('places.css', { entryPoints: [join(WEB, 'places.css')] }),
    ],
  });
  const check = await bundle({ entryPoints: [join(WEB, 'check.js')], target: 'es5' });
  return new Map([...game, ...check]);
}

/**
 * The files of the client by name. A name has a dash only if it ends in a hash of the contents. The
 * few others are what a browser asks for first, so a page never pairs files of two builds.
 * @param {string} wasmDir
 * @param {string} buildHash
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function bundleClient(wasmDir, buildHash) {
  const files = await hashedFiles(wasmDir);
  const names = [...files.keys()].sort();
  const version = createHash('sha256')
    .update(names.join())
    .update(buildHash)
    .digest('hex')
    .slice(0, VERSION_DIGITS);
  const values = new Map(names.map((name) => [name.replace(/-\w+\./, '.'), name]));
  values.set('version', version).set('build', buildHash);
  const [[, worker]] = await bundle({
    entryPoints: [join(WEB, 'worker/worker.js')],
    define: { BUILT_CLIENT: JSON.stringify({ version, files: names }) },
  });
  return files
    .set('worker.js', worker)
    .set('client.json', Buffer.from(JSON.stringify({ client: version })))
    .set('app.webmanifest', filled('app.webmanifest', values))
    .set('licences.html', licencesPage())
    .set('index.html', filled('index.html', values));
}
