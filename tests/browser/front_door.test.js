import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Server } from '../support/server.js';
import { until } from '../support/wait.js';
import { Device } from './device.js';
import * as player from './player.js';

describe('the front door', () => {
  let server, child, parent;

  const listedNames = async () => (await server.ask('/api/worlds')).worlds.map(({ name }) => name);

  async function typeName(device, name) {
    await device.visit();
    await device.press("Type a world's name");
    await device.page.keyboard.type(`${name}\n`);
  }

  before(async () => {
    server = await Server.start();
    child = await Device.open(server, { language: 'de-DE' });
    parent = await Device.open(server);
  });

  after(() => Promise.all([child?.close(), parent?.close(), server?.stop()]));

  it("speaks the browser's language, and remembers another choice", async () => {
    await child.visit();
    await child.sees('Neue Welt');
    await child.press('English');
    await child.visit();
    await child.sees('Start a world');
    assert.equal(await child.page.evaluate(() => document.documentElement.lang), 'en');
  });

  it('keeps a world off the list, and its invite lets the partner in', async () => {
    await child.press('Start a world');
    await child.press('off the list');
    await child.press('^Keeper');
    await child.reaches({ screen: 'play', role: 'keeper' });
    assert.deepEqual(await listedNames(), []);

    await child.press('Invite the builder');
    const link = new URL(await until('the link is shown', () => child.text('.link')));
    assert.ok(await child.page.$('.qr'));
    assert.equal(link.origin, child.origin);
    await parent.visit(link.pathname + link.hash);
    await parent.reaches({ screen: 'play', role: 'builder' });
  });

  it('goes back into one of our worlds with one tap', async () => {
    await child.press('^Menu$');
    await child.press('Back to our worlds');
    await child.press('You and the builder');
    await child.reaches({ screen: 'play', role: 'keeper' });
  });

  it('finds a typed name however it is written, and the work done there alone', async () => {
    const name = await player.startWorld(child, 'Keeper');
    const { plots } = await server.savedWorld(name);
    await player.tapTile(child, plots.find((plot) => plot.stage === 'ripe').at);
    await child.press('^Reap');
    await player.giveAll(child, 'wheat$');
    await child.reaches({ unsaved: '0' });
    await child.page.goto('about:blank');

    await typeName(parent, ` ${name.toUpperCase().replace('-', ' ')}`);
    await parent.reaches({ screen: 'play', role: 'builder', sync: 'host' });
    assert.equal(await player.holds(parent, 'wheat'), 3);
  });

  it('says so when there is no such world, and takes no markup from a name', async () => {
    await typeName(parent, '<img src=x>');
    await parent.sees('There is no world with that name.');
    assert.equal(await parent.page.$('#page img'), null);
  });

  it('opens a seat by its link and drops the seat from the address', async () => {
    const { world } = await server.ask('/api/worlds', { device: 'from-a-link', role: 'keeper' });
    await parent.visit(`/#world=${world.name}&seat=from-a-link`);
    await parent.reaches({ screen: 'play', role: 'keeper' });
    assert.equal(new URL(parent.page.url()).hash, `#world=${world.name}`);
  });

  it('leads to a map that zooms by wheel and by pinch', async () => {
    const zoom = async () => (await parent.sprite('ground')).scale;
    const atFirst = await zoom();
    await parent.page.mouse.move(200, 400);
    await parent.page.mouse.wheel({ deltaY: -200 });
    await until('the wheel has zoomed in', async () => (await zoom()) > atFirst * 1.2);

    const zoomedIn = await zoom();
    const { touchscreen } = parent.page;
    const thumb = await touchscreen.touchStart(100, 400);
    const finger = await touchscreen.touchStart(300, 400);
    await finger.move(250, 400);
    await Promise.all([finger.end(), thumb.end()]);
    await until('the pinch has zoomed out', async () => (await zoom()) < zoomedIn * 0.8);
    assert.equal(await parent.page.$('#card'), null);
  });

  it('reported no error on the way', () => {
    assert.deepEqual([...child.problems, ...parent.problems], []);
  });
});
