import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { readData } from '../support/data.js';
import { PHONE } from './device.js';
import { grownVillage, withCook } from './grown_village.js';
import { faultsOf } from './layout.js';
import * as player from './player.js';
import { richVillage, StagedWorld } from './staging.js';
import { useDevice } from './table.js';

const SIZES = [
  [360, 800],
  [390, 844],
  [844, 390],
  [500, 820],
  [820, 1180],
  [1180, 820],
  [1440, 900],
];

/** As full as the panels get: the well's four steps, every lesson, and plenty of news. */
function crowdedVillage() {
  const save = richVillage();
  const practised = [
    'tree.fell',
    'tree.plant',
    'stone.take',
    'field.reap',
    'sheep.care',
    'fish.catch',
    'road.lay',
  ];
  save.deeds = { keeper: Object.fromEntries(practised.map((type) => [type, 2])) };
  save.bridge.state = 'sturdy';
  save.buildings.at(-1).beds = 3;
  save.villagers.find(({ id }) => id === 'otto').home = save.buildings.at(-1).at;
  save.villagers.find(({ id }) => id === 'ada').jobs = ['forest', 'stones'];
  save.villagers.find(({ id }) => id === 'tom').jobs = ['field', 'shearing'];
  save.villagers.find(({ id }) => id === 'rosa').arms = { wood: 2, wheat: 3 };
  save.projects.find(({ id }) => id === 'fence').is_built = true;
  save.players.keeper.stock = {
    wood: 99,
    planks: 1,
    stone: 20,
    wheat: 99,
    bread: 99,
    fish: 99,
    wool: 0,
  };
  save.pile = { wood: 20, stone: 20, wheat: 20, fish: 20, wool: 20 };
  const goods = { wood: 40, planks: 120, stone: 14, wheat: 12, bread: 12, fish: 10, wool: 10 };
  save.today = { builder: { ...goods, house: 1, bridge: 1, furniture: 3 } };
  save.players.keeper.missed = {
    ...save.today,
    villagers: save.pile,
    gifts: { wood: 5 },
    nature: { ripe: 6, grown: 4 },
  };
  return save;
}

for (const language of ['en', 'de']) {
  describe(`every screen fits and is accessible at seven sizes, in ${language}`, () => {
    // Without motion, nothing is measured in the middle of popping up.
    const table = useDevice({ language, motion: 'reduce' });
    const words = readData(`strings/${language}`);
    const press = (key) => table.device.press(`^${words[key].replace('?', '\\?')}`);
    // The word must end there: in German, the builder's name begins with that of a tree.
    const pick = (key) => player.pickFromList(table.device, `${words[key]}(?![a-z])`);
    const back = () => table.device.page.keyboard.press('Escape');

    /** Goes to each screen in turn, and lists what is wrong with any of them. */
    async function check(screens) {
      const faults = [];
      for (const [screen, goThere] of Object.entries(screens)) {
        await table.device.resize(PHONE);
        await goThere();
        for (const [width, height] of SIZES) {
          await table.device.resize({ width, height });
          const found = await faultsOf(table.device);
          faults.push(...found.map((fault) => `${screen} at ${width}x${height}: ${fault}`));
        }
      }
      assert.deepEqual(faults, []);
    }

    const inTurn =
      (...steps) =>
      async () => {
        for (const step of steps) {
          await (typeof step === 'string' ? press(step) : step());
        }
      };

    it('the door and the menus', async () => {
      await check({
        door: () => table.device.visit(),
        name: inTurn('door.type_name'),
        roles: inTurn(back, 'door.start'),
        'first view': inTurn('role.builder', () => table.device.reaches({ screen: 'play' })),
        invite: inTurn('invite_for.keeper', () => table.device.page.waitForSelector('.qr')),
        menu: inTurn(back, 'menu'),
        "what's new": inTurn('whats_new'),
        'start over': inTurn(back, 'menu', 'start_over'),
      });
    });

    it('saving, seats and knocking', async () => {
      const knock = () =>
        table.server.ask(`/api/worlds/${table.world.name}/knocks`, {
          device: 'new',
          role: 'keeper',
        });
      const atFullWorld = async () => {
        const { name } = await StagedWorld.from(table.server, richVillage());
        await table.device.visit(`/#world=${name}`);
        await table.device.sees(words['trouble.full']);
      };
      await table.begin(richVillage(), 'builder');
      await check({
        keeping: inTurn('menu', 'keeping'),
        'seat link': inTurn('seat_link', () => table.device.page.waitForSelector('.link')),
        'free a seat': inTurn(back, 'menu', 'keeping', 'free_seat', () =>
          player.solveRiddle(table.device),
        ),
      });
      const knocking = setInterval(knock, 1000);
      await check({
        'somebody knocks': inTurn(back, () => table.device.sees(words['knock.somebody'])),
        'who is there': inTurn('knock.somebody'),
      }).finally(() => clearInterval(knocking));
      await check({
        'a full world': atFullWorld,
        knocking: inTurn('door.i_am.keeper', () =>
          table.device.page.waitForSelector('.animal-name'),
        ),
        'one screen': inTurn(back, 'door.start', 'door.one_screen', 'role.builder', () =>
          table.device.reaches({ screen: 'play' }),
        ),
        move: inTurn('menu', 'move'),
      });
    });

    it('the map and its cards', async () => {
      await check({
        welcome: () => table.begin(crowdedVillage(), 'keeper'),
        map: inTurn('do.news.read'),
        list: inTurn('things'),
        project: () => pick('project.well'),
        "another's job": () => pick('project.boat'),
        villager: () => pick('name.rosa'),
        lesson: inTurn('job.stones'),
        partner: () => pick('role.builder'),
        pile: () => pick('building.pile'),
        good: inTurn(back, () => table.device.press('^20 ')),
        road: inTurn(back, 'roads', () => table.device.page.keyboard.press('ArrowUp')),
        home: inTurn(back, () => pick('building.house'), 'house.enter', 'piece.bed'),
        evening: () =>
          table.begin(
            { ...crowdedVillage(), players: richVillage().players, time_of_day: 3000 },
            'builder',
          ),
        house: inTurn(
          () => pick('site'),
          () => table.device.press(`^${words['do.house.raise']}[0-9]`),
        ),
      });
    });

    it('a grown village of three', async () => {
      const save = await withCook(await grownVillage({ people: 17, except: ['barn'] }));
      for (const good of ['firewood', 'buckets', 'milk', 'cheese']) {
        delete save.players.builder.stock[good];
      }
      await check({
        'add a cook': inTurn(() => table.begin(richVillage(), 'builder'), 'menu', 'add_cook'),
        map: () => table.begin(save, 'builder'),
        gifts: () => table.device.press('^50 '),
        bag: inTurn(back, 'goods.more'),
        region: () => pick('project.lake'),
        halves: () => pick('project.barn'),
        together: () => table.device.press(`^${words['do.project.share']}[0-9]`),
        animal: inTurn(back, () => pick('name.pony')),
        names: inTurn('do.animal.name'),
        larder: () => pick('building.larder'),
        decorating: inTurn(back, 'decorate'),
        book: inTurn(back, 'book'),
        kitchen: inTurn(
          () => table.sitAs('cook'),
          () => pick('building.kitchen'),
        ),
        measure: inTurn('do.dish.cook'),
        pattern: inTurn(
          async () => table.begin(await grownVillage({ except: ['heath'] }), 'builder'),
          () => pick('project.smithy'),
          () => table.device.press(`^${words['work.smithy']}[0-9]`),
        ),
      });
    });

    it('the mini-games', async () => {
      const open = (thing, job) => inTurn(back, () => pick(thing), job);
      await table.begin(richVillage(), 'builder');
      await check({
        fell: open('tree.grown', 'do.tree.fell'),
        saw: open('building.workshop', 'do.wood.saw'),
        mill: open('building.mill', 'do.bread.bake'),
        bridge: inTurn(open('bridge', 'do.bridge.build'), () =>
          table.device.tap({ x: 130, y: 470 }),
        ),
        plant: inTurn(() => table.sitAs('keeper'), open('tree.stump', 'do.tree.plant')),
        fish: open('building.jetty', 'do.fish.catch'),
        'three prices': inTurn(back, () => pick('project.well')),
        care: open('name.daisy', 'do.sheep.care'),
        furnish: inTurn(open('building.house', 'house.enter'), 'piece.window', 'do.house.furnish'),
      });
    });
  });
}
