// Makes the screen show what the state says: the editor, perhaps with an answer; or a search.
import { connectControls } from '../../../lib/teach/page/controls.js';
import { add, byId, imageOf } from '../../../lib/teach/page/draw.js';
import { Player } from '../../../lib/teach/page/player.js';
import { counted, grouped } from '../../../lib/teach/page/words.js';
import { fitsAddress, readAddress, restoreState, saveState } from './address.js';
import { connectForm, fillForm, showDrawing, showRemarks } from './editor.js';
import { GuessBar } from './guessing.js';
import { Solver } from './solver.js';
import { isGuessing, picksMade, state } from './state.js';

/**
 * @typedef {import('./solver.js').Reply} Reply
 * @typedef {import('./state.js').State} State
 * @typedef {import('../../../lib/teach/page/data.js').Lesson} Lesson
 */

const LAST_STEP = 999_999_999;
const FRESH_SEARCH = { rule: 'fewest', rival: '', picks: '', turn: -1, step: 0 };
/** @type {Record<string, string>} */
const RULE_NAMES = { fewest: 'fewest options', first: 'first item', sharp: '# names first', nonsharp: '# names last' };

const solver = new Solver();
const guessBar = new GuessBar(() => change({ step: LAST_STEP }));
const levelSelect = /** @type {HTMLSelectElement} */ (byId('level'));
// Nothing in the editor, or while a new search is awaited.
/** @type {Player | undefined} */
let shownPlayer;
// The state of the search on the screen, which a stop goes back to.
/** @type {State | undefined} */
let shownSearch;
/** The search that was last compared with, so that each guess need not run it again. */
let lastRival = { key: '', lesson: /** @type {Lesson | undefined} */ (undefined) };
/** The solutions that a count has found so far, in words. */
let foundSoFar = '';

// ---- Searching

/** @param {string} text or nothing, once the search has ended */
function showBusy(text) {
  byId('busy').hidden = text === '';
  byId('busy-text').textContent = text;
}

const solutionsIn = (/** @type {import('./solver.js').Total} */ { solutions }) =>
  `${grouped(BigInt(solutions))} solution${solutions === '1' ? '' : 's'}`;

/** @param {import('./solver.js').Request['action']} action @param {Partial<import('./solver.js').Request>} changes */
async function search(action, changes = {}, doing = 'Searching') {
  foundSoFar = '';
  showBusy(`${doing}…`);
  const reply = await solver.ask({ ...state, picks: picksMade(), action, ...changes }, (total) => {
    if (action === 'count' && total.solutions !== '0') foundSoFar = solutionsIn(total);
    showBusy(`${doing}… ${foundSoFar || counted(total.guesses, 'guess')}`);
  });
  showBusy('');
  return reply;
}

function stopSearching() {
  if (shownPlayer) {
    solver.stop(); // only the search to compare with
    showBusy('');
    document.body.setAttribute('aria-busy', 'false');
  } else if (shownSearch) {
    change(shownSearch);
  } else {
    const verdict = foundSoFar ? `Stopped. There are at least ${foundSoFar}.` : 'Stopped before the answer was known.';
    change({ ...FRESH_SEARCH, show: 'editor' }, { verdict });
  }
}

// ---- The two screens

/** @param {boolean} isWatching */
function showScreen(isWatching) {
  if (byId('player').hidden === isWatching) scrollTo(0, 0);
  for (const id of ['editor', 'editing-bar']) byId(id).hidden = isWatching;
  for (const id of ['player', 'watching-bar']) byId(id).hidden = !isWatching;
}

/** @param {string} verdict @param {Reply['answer']} [answer] */
function showResult(verdict, answer) {
  byId('verdict').textContent = verdict;
  byId('solution-shown').replaceChildren();
  if (answer?.svg) add(byId('solution-shown'), 'img', { src: imageOf(answer.svg), alt: 'The solution' });
  if (answer?.text) add(byId('solution-shown'), 'pre', { textContent: answer.text });
}

/** @param {string} verdict @param {boolean} keepsDrawing */
async function showEditor(verdict, keepsDrawing) {
  shownSearch = undefined;
  showScreen(false);
  showResult(verdict || (fitsAddress() ? '' : 'This puzzle is too long for the address, so it cannot be shared as a link.'));
  const read = await solver.ask({ ...state, picks: [], action: 'read' });
  if (!keepsDrawing) showDrawing(read.drawing, edit);
  showRemarks(read);
  if (read.failure) return showResult(`That cannot be read: ${read.failure}.`);
  if (state.show !== 'solve' && state.show !== 'count') return;
  if (read.fault) return showResult('Mend the fault first.');
  const { failure, answer, total } = await search(state.show);
  showResult(answer?.verdict ?? (total ? `It has ${solutionsIn(total)}.` : `That cannot be done: ${failure}.`), answer);
}

/** @param {Lesson} recorded @param {Lesson | undefined} other to compare it with */
function play(recorded, other) {
  const [ownName, name] = isGuessing() ? ['yours', 'the algorithm’s'] : [RULE_NAMES[state.rule], RULE_NAMES[state.rival]];
  showScreen(true);
  guessBar.show();
  levelSelect.value = state.by;
  shownPlayer?.pause();
  const player = new Player(recorded, other && { lesson: other, ownName, name }, () => {
    if (player !== shownPlayer) return;
    shownSearch = { ...Object.assign(state, { step: player.step, by: levelSelect.value }) };
    saveState();
    guessBar.update(player);
  });
  shownPlayer = player;
  player.goToStep(state.step);
}

// The search to compare with may take far longer, so the student need not wait for it.
async function showSearch() {
  const { lesson: recorded, failure, isWaiting } = await search('watch');
  if (!recorded) {
    const verdict = failure ? `That search cannot be shown: ${failure}.` : 'Mend the fault first.';
    return change({ ...FRESH_SEARCH, show: 'editor' }, { verdict });
  }
  if (isWaiting) recorded.ending = 'waiting';
  const rival = { rule: isGuessing() ? state.rule : state.rival, picks: [], turn: -1 };
  const key = JSON.stringify({ ...state, ...rival, rival: '', step: 0, by: '' });
  play(recorded, lastRival.key === key ? lastRival.lesson : undefined);
  if (!rival.rule || lastRival.key === key) return;
  lastRival = { key, lesson: (await search('watch', rival, 'Growing the other tree')).lesson };
  play(recorded, lastRival.lesson);
}

// ---- Changes

/** @param {{verdict?: string, keepsDrawing?: boolean}} more @returns {Promise<void>} */
async function showState({ verdict = '', keepsDrawing = false }) {
  shownPlayer?.pause();
  shownPlayer = undefined;
  fillForm();
  showBusy('');
  // Scripts and screen readers can tell from this when the screen is settled.
  document.body.setAttribute('aria-busy', 'true');
  await (state.show === 'watch' ? showSearch() : showEditor(verdict, keepsDrawing));
  document.body.setAttribute('aria-busy', 'false');
}

/** @param {Partial<State>} changes @param {Parameters<typeof showState>[0]} more */
function change(changes, more = {}) {
  Object.assign(state, changes);
  saveState();
  return showState(more);
}

/** @param {Partial<State>} changes to the form @param {boolean} keepsDrawing since they were made in it */
function edit(changes, keepsDrawing = false) {
  if (changes.rule) return change({ ...changes, rival: state.rule, turn: Math.min(state.turn, 0), step: LAST_STEP });
  return state.show === 'watch' ? change(changes) : change({ ...changes, ...FRESH_SEARCH, show: 'editor' }, { keepsDrawing });
}

// A wrong address is left as it is, so that it can be mended or taken elsewhere.
function openAddress() {
  const verdict = readAddress();
  shownSearch = undefined;
  if (verdict) state.show = 'editor';
  else saveState();
  showState({ verdict });
}

for (const show of ['solve', 'count', 'watch']) byId(`go-${show}`).onclick = () => change({ show });
byId('go-edit').onclick = () => change({ show: 'editor' });
byId('stop').onclick = stopSearching;
connectForm(edit);
connectControls(() => shownPlayer);
addEventListener('hashchange', openAddress);
document.title = 'gavotte playground';
showScreen(false);
if (restoreState()) change({});
else openAddress();
