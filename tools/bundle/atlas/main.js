// Usage: node main.js DATA_DIR ATLAS_JSON CONTENTS_JSON
// Turns the atlas into what /map and /book show, and the sprites that each needs.
import { writeFileSync } from 'node:fs';

import { languagesIn, Lexicon, readJson } from './atlas.js';
import { bookContents } from './book.js';
import { mapContents } from './map.js';

const [dataDir, atlasPath, contentsPath] = process.argv.slice(2);
const { charts } = readJson(atlasPath);
const lexicons = languagesIn(dataDir).map((language) => new Lexicon(dataDir, language));
const contents = {
  book: bookContents(dataDir, charts, lexicons),
  map: mapContents(charts, lexicons),
};
writeFileSync(contentsPath, JSON.stringify(contents));
