import assert from 'node:assert/strict';

import { expectAgreement } from '../browser/agreement.js';
import * as player from '../browser/player.js';
import { until } from '../support/wait.js';

/**
 * Two browsers meet in a new world by its invite, and each takes a stone. Their entrance is the
 * server or a proxy. `open` is that of a story.
 */
export async function playTogether(open, server, entrance = server) {
  const [builder, keeper] = [await open.device(entrance), await open.device(entrance)];
  const name = await player.startWorld(builder, 'Builder');
  await builder.press('Invite the keeper');
  const link = await until('the link is shown', () => builder.text('.link'));
  assert.equal(link, `${builder.origin}/#world=${name}`);
  await keeper.page.goto(link);
  await keeper.reaches({ screen: 'play', role: 'keeper', sync: 'guest' });

  const { rocks } = await server.savedWorld(name);
  await player.takeStone(builder, rocks[0]);
  await player.takeStone(keeper, rocks[1]);
  await expectAgreement(server, name, [builder, keeper]);
  await expectStonesSaved(server, name);
  return { name, builder, keeper };
}

export async function expectStonesSaved(server, name) {
  const { deeds } = await server.savedWorld(name);
  assert.deepEqual([deeds.builder['stone.take'], deeds.keeper['stone.take']], [1, 1]);
}
