// What the bundler provides: see tools/bundle/client.js.

declare const BUILT_CLIENT: { version: string; files: string[] };
