import { describe } from 'node:test';

import { itPassesEveryMinigame } from './every_minigame.js';
import { ClumsyHand } from './hand.js';
import { useDevice } from './table.js';

describe('on a phone, a clumsy hand with a resting palm', () => {
  itPassesEveryMinigame(useDevice(), ClumsyHand);
});
