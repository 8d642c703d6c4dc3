import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};
const HASH_DIGITS = 16;
// A compressed file is kept only if it is at most this share of the original.
const WORTHWHILE_SHARE = 0.9;

/** @param {Uint8Array} bytes */
function stringView(bytes) {
  const escaped = Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join('');
  return `{"${escaped}", ${bytes.length}}`;
}

/**
 * @param {string} name
 * @param {Uint8Array} plain
 */
function asset(name, plain) {
  const contentType = CONTENT_TYPES[extname(name)];
  if (!contentType) {
    throw new Error(`No content type is known for ${name}.`);
  }
  const hash = createHash('sha256').update(plain).digest('hex').slice(0, HASH_DIGITS);
  const compressed = [
    gzipSync(plain, { level: constants.Z_BEST_COMPRESSION }),
    brotliCompressSync(plain),
  ].map((bytes) => (bytes.length <= plain.length * WORTHWHILE_SHARE ? stringView(bytes) : '{}'));
  const fields = [`"${name}"`, `"${contentType}"`, `"${hash}"`, stringView(plain), ...compressed];
  return `    {${fields.join(',\n     ')}},`;
}

/**
 * The definition of embedded_client() in server/http/assets.hpp.
 * @param {Map<string, Uint8Array>} files
 */
export function embeddedSource(files) {
  return `#include "http/assets.hpp"

std::span<const lw::http::Asset> lw::http::embedded_client() {
  static constexpr Asset assets[] = {
${[...files].map(([name, contents]) => asset(name, contents)).join('\n')}
  };
  return assets;
}
`;
}
