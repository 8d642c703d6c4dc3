// Every village project is a milestone on /stats. The page takes its name and its icon from the game,
// so that a new project needs nothing in data/pages/stats. An entry there still takes their place.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { readJson } from './atlas/atlas.js';

const DATA = fileURLToPath(new URL('../../data', import.meta.url));

/** @returns {string[]} */
function projectIds() {
  /** @type {{projects: {id: string, is_hidden?: boolean}[]}} */
  const { projects } = readJson(join(DATA, 'village/rules.json'));
  return projects.filter((project) => !project.is_hidden).map((project) => project.id);
}

/** @returns {Record<string, string>} */
export function milestoneSprites() {
  return Object.fromEntries(projectIds().map((id) => [`village.step.${id}`, `icon-${id}`]));
}

/**
 * @param {string} language
 * @param {Record<string, string>} own The page's strings.
 * @returns {Record<string, string>}
 */
export function milestoneStrings(language, own) {
  const game = readJson(join(DATA, 'strings', `${language}.json`));
  const entries = projectIds().flatMap((id) => {
    const name = game[`project.${id}`];
    return [
      [`village.step.${id}`, name],
      [`village.reach.${id}`, own['far.milestone'].replace('{name}', name)],
    ];
  });
  return Object.fromEntries(entries);
}
