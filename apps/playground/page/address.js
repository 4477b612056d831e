// Keeps the state in the address, so that it can be shared. docs/playground.md describes the fields.
import { DEFAULTS, resetState, state } from './state.js';

const ADDRESS_VERSION = '1';
/** Firefox refuses an address of about twice this length. */
const LONGEST_ADDRESS = 500_000;

/** @type {Record<string, string[]>} */
const PUZZLE_FIELDS = { sudoku: ['sudoku', 'symbols'], packing: ['board', 'pieces', 'flip', 'gaps', 'distinct'], cover: ['cover', 'matrix'] };
const WATCHING_FIELDS = ['rule', 'rival', 'all', 'picks', 'turn', 'by', 'step'];

// What a field may hold, by its name or else by its type.
/** @type {Record<string, RegExp>} */
const FIELD_FORMS = {
  kind: /^(sudoku|packing|cover)$/,
  show: /^(editor|solve|count|watch)$/,
  rule: /^(fewest|first|sharp|nonsharp)$/,
  rival: /^(fewest|first|sharp|nonsharp|)$/,
  by: /^(choices|links)$/,
  picks: /^\d{1,9}\.\d{1,9}\.\d{1,9}(_\d{1,9}\.\d{1,9}\.\d{1,9})*$/,
  boolean: /^(true|false)$/,
  number: /^\d{1,9}$/,
  string: /^/,
};

/** Sets the state from the address. Returns what is wrong with that, or nothing. */
export function readAddress() {
  resetState();
  const fields = new URLSearchParams(location.hash.slice(1));
  if ((fields.get('v') ?? ADDRESS_VERSION) !== ADDRESS_VERSION) return 'This address is for a newer playground.';
  const wrong = [];
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const text = fields.get(name);
    if (text === null) continue;
    if (!(FIELD_FORMS[name] ?? FIELD_FORMS[typeof usual]).test(text)) wrong.push(name);
    else Object.assign(state, { [name]: typeof usual === 'boolean' ? text === 'true' : typeof usual === 'number' ? Number(text) : text });
  }
  return wrong.length > 0 ? `The address has a wrong value for ${wrong.join(' and ')}, which is ignored.` : '';
}

function address() {
  const isKept = (/** @type {[string, unknown]} */ [name, value]) => ['kind', 'show', ...PUZZLE_FIELDS[state.kind]].includes(name)
    || (state.show === 'watch' && WATCHING_FIELDS.includes(name) && value !== DEFAULTS[/** @type {keyof typeof state} */ (name)]);
  const fields = Object.entries(state).filter(isKept).map(([name, value]) => [name, `${value}`]);
  return `#${new URLSearchParams([['v', ADDRESS_VERSION], ...fields])}`;
}

export function fitsAddress(text = address()) {
  return text.length <= LONGEST_ADDRESS;
}

let [wasJustWritten, isWriteDue] = [false, false];

/** Browsers allow only so many changes of address a second, so the last of a burst waits. */
function writeAddress() {
  isWriteDue = wasJustWritten;
  if (isWriteDue) return;
  const text = address();
  history.replaceState(null, '', fitsAddress(text) ? text : '#');
  wasJustWritten = true;
  setTimeout(() => {
    wasJustWritten = false;
    if (isWriteDue) writeAddress();
  }, 100);
}

// The address may lag behind, and lacks the puzzles of the other kinds. So for a reload, the tab keeps
// the whole state too. If the browser forbids that, the address must do.
const STORAGE_KEY = `gavotte ${ADDRESS_VERSION}`;

export function saveState() {
  writeAddress();
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
  } catch {
    // It is forbidden, or full.
  }
}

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
