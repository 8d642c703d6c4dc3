// A pair's way from the wreck to a fire, a shelter and a fight. Each step follows from the save.

/** For a campfire, lighting it, a sleeping mat and a shelter. */
const STICKS = 14;
const GRASS = 9;
const KEEPERS_LOAD = ['stick', 'leaves', 'moss'];
const PARCHED = 70;
const SPENT = 12;

const REST = { type: 'body.rest' };
const gather = (id) => ({ type: 'land.gather', id });
const build = (id) => ({ type: 'building.step', id });

function held({ bag }, ...items) {
  return bag.filter(({ item }) => items.includes(item)).reduce((sum, { count }) => sum + count, 0);
}

/** Every path goes through the forest. */
function at({ location }, goal, action) {
  if (location === goal) {
    return action;
  }
  return { type: 'path.walk', to: location === 'forest' ? goal : 'forest' };
}

function buildersErrand(me) {
  if (held(me, 'cloth') < 4 || held(me, 'rope') < 2) {
    return at(me, 'beach', gather('search-wreckage'));
  }
  return held(me, 'grass') < GRASS ? at(me, 'forest', gather('gather-grass')) : null;
}

function keepersErrand(me, { stocks }) {
  if (held(me, 'stick') >= STICKS && held(me, 'leaves') >= 6 && held(me, 'moss') >= 5) {
    return null;
  }
  return at(me, 'forest', stocks.sticks.left > 0 ? gather('gather-sticks') : REST);
}

function campWork(save, role) {
  const { camp } = save.sites;
  const { keeper } = save.castaways;
  const toGive = KEEPERS_LOAD.find((item) => held(keeper, item) > 0);
  if (toGive) {
    return role === 'keeper'
      ? { type: 'item.give', item: toGive, count: held(keeper, toGive) }
      : REST;
  }
  if (role === 'keeper') {
    const [site] = Object.values(camp.unfinished);
    return site ? build(site.building) : REST;
  }
  if (!camp.built.fire) {
    return build('campfire');
  }
  if (!save.deeds.builder['fire.light']) {
    return { type: 'fire.light', way: 'friction' };
  }
  return build(camp.built.house ? 'shelter' : 'sleeping-mat');
}

function fightMove(fight, role) {
  const fighter = fight.fighters[role];
  if (!fighter) {
    return { type: 'fight.join' };
  }
  return { type: 'fight.move', move: fight.at - fighter.at > 1 ? 'chase' : 'attack' };
}

export function hasShelter(save) {
  return save.sites.camp.built.house?.building === 'shelter';
}

export function isFree(save, role) {
  const { location, task } = save.castaways[role];
  const { fight } = save.sites[location];
  return fight ? !fight.fighters[role]?.has_acted : !task;
}

export function nextAction(save, role) {
  const me = save.castaways[role];
  const { fight } = save.sites[me.location];
  if (fight) {
    return fightMove(fight, role);
  }
  if (me.body.thirst > PARCHED) {
    return at(me, 'spring', { type: 'comfort.take', id: 'drink-at-spring' });
  }
  if (me.body.energy < SPENT) {
    return { type: 'body.sleep', wake: 'after_eight_hours' };
  }
  if (hasShelter(save)) {
    return at(me, 'forest', role === 'keeper' ? gather('track-animals') : REST);
  }
  const hasHandedOver = save.deeds.keeper?.['item.give'] > 0;
  const errand = role === 'builder' ? buildersErrand(me) : keepersErrand(me, save);
  if (errand && !hasHandedOver) {
    return errand;
  }
  const isAtCamp = ({ location, task }) => location === 'camp' && task?.manner !== 'travelling';
  return at(
    me,
    'camp',
    Object.values(save.castaways).every(isAtCamp) ? campWork(save, role) : REST,
  );
}
