// All that the student has typed and chosen. It lives in the address, so that it can be shared.
// docs/playground.md describes the address.
import { EXAMPLES } from './examples.js';

const ADDRESS_VERSION = '1';
const STORAGE_KEY = `gavotte ${ADDRESS_VERSION}`;
/** Browsers refuse addresses that are not much longer. */
const LONGEST_ADDRESS = 500_000;

const DEFAULTS = {
  kind: 'sudoku',
  sudoku: '',
  board: '', pieces: '', flip: true, gaps: false, distinct: false,
  cover: '', matrix: false,
  show: 'editor',
  rule: 'fewest', rival: '', all: false,
  // The student's own guesses, and after how many guesses it is their turn; -1 for never.
  picks: '', turn: -1,
  by: 'choices', step: 0,
};

/** @typedef {typeof DEFAULTS} State */

/** @type {Record<string, string[]>} */
const PUZZLE_FIELDS = { sudoku: ['sudoku'], packing: ['board', 'pieces', 'flip', 'gaps', 'distinct'], cover: ['cover', 'matrix'] };
const WATCHING_FIELDS = ['rule', 'rival', 'all', 'picks', 'turn', 'by', 'step'];
const BRANCHING_RULES = ['fewest', 'first', 'sharp', 'nonsharp'];
/** @type {Record<string, (text: string) => boolean>} */
const FIELD_TESTS = {
  kind: (text) => Object.keys(PUZZLE_FIELDS).includes(text),
  show: (text) => ['editor', 'solve', 'count', 'watch'].includes(text),
  rule: (text) => BRANCHING_RULES.includes(text),
  rival: (text) => BRANCHING_RULES.includes(text),
  by: (text) => text === 'choices' || text === 'links',
  picks: (text) => /^\d{1,9}\.\d{1,9}\.\d{1,9}(_\d{1,9}\.\d{1,9}\.\d{1,9})*$/.test(text),
  turn: (text) => /^\d{1,9}$/.test(text),
  step: (text) => /^\d{1,9}$/.test(text),
};

/** @type {State} */
export const state = { ...DEFAULTS };

/** Each is a number of guesses, an item and an option. */
export function picksMade() {
  return state.picks ? state.picks.split('_').map((pick) => pick.split('.').map(Number)) : [];
}

/** @param {number[][]} picks */
export function setPicks(picks) {
  state.picks = picks.map((pick) => pick.join('.')).join('_');
}

/** Reads the address. Returns what is wrong with it, or nothing. */
export function loadState() {
  const firstExamples = Object.values(EXAMPLES).map((examples) => Object.values(examples)[0]);
  Object.assign(state, DEFAULTS, ...firstExamples);
  const fields = new URLSearchParams(location.hash.slice(1));
  if ((fields.get('v') ?? ADDRESS_VERSION) !== ADDRESS_VERSION) return 'This address is for a newer playground.';
  const wrong = [];
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const text = fields.get(name);
    if (text === null) continue;
    if (FIELD_TESTS[name]?.(text) === false) wrong.push(name);
    else Object.assign(state, { [name]: typeof usual === 'boolean' ? text === 'true' : typeof usual === 'number' ? Number(text) : text });
  }
  return wrong.length > 0 ? `The address has a wrong value for ${wrong.join(' and ')}, which is ignored.` : '';
}

function address() {
  const isWatching = state.show === 'watch';
  const isKept = (/** @type {[string, unknown]} */ [name, value]) => ['kind', 'show', ...PUZZLE_FIELDS[state.kind]].includes(name)
    || (isWatching && WATCHING_FIELDS.includes(name) && value !== DEFAULTS[/** @type {keyof State} */ (name)]);
  const fields = Object.entries(state).filter(isKept).map(([name, value]) => [name, `${value}`]);
  return `#${new URLSearchParams([['v', ADDRESS_VERSION], ...fields])}`;
}

export function fitsAddress() {
  return address().length <= LONGEST_ADDRESS;
}

// The address may lag behind, and lacks the puzzles of the other kinds. So for a reload, the tab keeps
// the whole state. If the browser forbids that, the address must do.

/** Returns whether the page has been reloaded, and has its state back. */
export function restoreState() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    const kept = load?.type === 'reload' ? sessionStorage.getItem(STORAGE_KEY) : null;
    if (kept) Object.assign(state, JSON.parse(kept));
    return Boolean(kept);
  } catch {
    return false;
  }
}

function keepState() {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
  } catch {
    // It is forbidden, or full.
  }
}

let [isResting, isStale] = [false, false];

/** Browsers allow only so many changes of address a second, so a burst of them is shown at its end. */
export function saveState() {
  keepState();
  isStale = isResting;
  if (isResting) return;
  history.replaceState(null, '', fitsAddress() ? address() : '#');
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (isStale) saveState();
  }, 100);
}
