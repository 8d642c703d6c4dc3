// WebKit is the engine of every browser on an iPad.
import { describe } from 'node:test';

import { TABLET } from './device.js';
import { itPassesEveryMinigame } from './every_minigame.js';
import { Hand } from './hand.js';
import { useDevice } from './table.js';
import { WebKitDevice } from './webkit_device.js';

describe('in WebKit, a sure hand on a mouse', () => {
  itPassesEveryMinigame(useDevice({ size: TABLET }, WebKitDevice), Hand);
});
