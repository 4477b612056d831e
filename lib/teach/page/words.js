// Numbers, names and bounds as the reader sees them.
import { isOrdinary, lesson } from './data.js';

/** @param {number | bigint} number */
export function grouped(number) {
  return number.toLocaleString('en');
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
}

/** @param {import('./data.js').Counts} counts */
export function workDone({ guesses, forced, deadEnds }) {
  return `${counted(guesses, 'guess')}, ${counted(forced, 'forced move')}, ${counted(deadEnds, 'dead end')}`;
}

/**
 * The name of an item or an option. Cut names may start alike, so they end with its number.
 * @param {string} name @param {number} index @param {number} longest
 */
export function cutName(name, index, longest) {
  const [characters, tag] = [[...name], `…#${index + 1}`];
  if (characters.length <= Math.max(longest, tag.length)) return name;
  return characters.slice(0, Math.max(longest - tag.length, 0)).join('') + tag;
}

/**
 * How many options a primary item takes.
 * @param {import('./data.js').Item} item
 */
export function bounds({ least, most }) {
  return least === most ? `${least}` : most > Number.MAX_SAFE_INTEGER ? `${least}+` : `${least}–${most}`;
}

/**
 * What there is to know about an item that is not ordinary: "has 1 of 1–2 ✓", "colour red".
 * @param {import('./replay.js').Replay} replay @param {number} number
 */
export function itemNote(replay, number) {
  const [item, uses, colour] = [lesson.items[number], replay.uses[number], replay.colours[number]];
  if (isOrdinary(item)) return '';
  if (item.primary) return `has ${uses} of ${bounds(item)}${uses >= item.least ? ' ✓' : ''}`;
  return colour ? `colour ${colour}` : 'secondary';
}
