import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { BUILD } from '../support/server.js';

const WEB = join(BUILD, 'web');

/**
 * Starts a sim in the very wasm file that browsers get, from a save or else from a scenario and a
 * seed. Returns a function from line to answer.
 */
export async function startShippedSim({ module = 'game', scenario, seed, save }) {
  const wasmName = readdirSync(WEB).find(
    (name) => name.startsWith(`${module}-`) && name.endsWith('.wasm'),
  );
  const { default: createGame } = await import(
    pathToFileURL(join(BUILD, `wasm/bin/${module}.mjs`))
  );
  const game = await createGame({ wasmBinary: readFileSync(join(WEB, wasmName)) });

  function withText(text, use) {
    const size = game.lengthBytesUTF8(text) + 1;
    const address = game._malloc(size);
    game.stringToUTF8(text, address, size);
    const result = use(address);
    game._free(address);
    return result;
  }

  if (save) {
    withText(JSON.stringify(save), game._sim_load);
  } else {
    withText(scenario, (address) => game._sim_start(address, seed));
  }
  return (line) => game.UTF8ToString(withText(line, game._sim_answer));
}
