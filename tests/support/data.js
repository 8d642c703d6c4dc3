// The game's rules and words, as they stand in data/.
import { readFileSync } from 'node:fs';

/** The JSON file of that name, such as "coast/rules". */
export function readData(name) {
  return JSON.parse(readFileSync(new URL(`../../data/${name}.json`, import.meta.url), 'utf8'));
}

/** Looks up the strings of a place that has its own, by their keys without the place in front. */
export function wordsOf(place, language) {
  const words = readData(`strings/${place}/${language}`);
  return (key) => words[`${place}.${key}`];
}
