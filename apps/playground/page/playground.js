// Makes the screen show what the state says: the editor, perhaps with an answer; or a search.
import { connectControls } from '../../../lib/teach/page/controls.js';
import { add, byId, imageOf } from '../../../lib/teach/page/draw.js';
import { Player } from '../../../lib/teach/page/player.js';
import { counted, grouped } from '../../../lib/teach/page/words.js';
import { connectForm, fillForm, showDrawing, showRemarks } from './editor.js';
import { GuessBar, isGuessing } from './guessing.js';
import { Solver } from './solver.js';
import { fitsAddress, loadState, picksMade, restoreState, saveState, state } from './state.js';

/** @typedef {import('./solver.js').Reply} Reply */

const LAST_STEP = 999_999_999;
/** @type {Record<string, string>} */
const RULE_NAMES = { fewest: 'fewest options', first: 'first item', sharp: '# names first', nonsharp: '# names last' };

const solver = new Solver();
const guessBar = new GuessBar(() => change({ step: LAST_STEP }));
const levelSelect = /** @type {HTMLSelectElement} */ (byId('level'));
/** @type {Player | undefined} */
let shownPlayer;
/** The search that was last compared with, so that each guess need not run it again. */
let lastRival = { key: '', reply: /** @type {Reply} */ ({}) };
/** What a stop would leave known. */
let foundSoFar = '';

/** @param {string} text @param {boolean} isWatching */
function showScreen(text, isWatching) {
  shownPlayer?.pause();
  if (!isWatching) shownPlayer = undefined;
  for (const id of ['editor', 'editing-bar']) byId(id).hidden = isWatching;
  for (const id of ['player', 'watching-bar']) byId(id).hidden = !isWatching;
  for (const id of ['guess-bar', 'guess-choice']) byId(id).hidden = !isWatching || !isGuessing();
  byId('verdict').textContent = text;
  byId('solution-shown').replaceChildren();
}

/** @param {string} text or nothing, once the search has ended */
function showBusy(text) {
  byId('busy').hidden = text === '';
  byId('busy-text').textContent = text;
}

const solutionsIn = (/** @type {import('./solver.js').Total} */ { solutions }) =>
  `${grouped(BigInt(solutions))} solution${solutions === '1' ? '' : 's'}`;

/** @param {import('./solver.js').Request['action']} action @param {Partial<import('./solver.js').Request>} changes */
async function search(action, changes = {}) {
  foundSoFar = '';
  showBusy('Searching…');
  const reply = await solver.ask({ ...state, picks: picksMade(), action, ...changes }, (total) => {
    if (action === 'count' && total.solutions !== '0') foundSoFar = solutionsIn(total);
    showBusy(`Searching… ${foundSoFar || counted(total.guesses, 'guess')}`);
  });
  showBusy('');
  return reply;
}

/** @param {Reply} reply */
function showResult({ failure, answer, total }) {
  byId('verdict').textContent = failure ? `That cannot be done: ${failure}.` : answer?.verdict ?? (total ? `It has ${solutionsIn(total)}.` : '');
  if (answer?.svg) add(byId('solution-shown'), 'img', { src: imageOf(answer.svg), alt: 'The solution' });
  if (answer?.text) add(byId('solution-shown'), 'pre', { textContent: answer.text });
}

/** @param {string} verdict @param {boolean} isDrawn whether the drawing is up to date */
async function showEditor(verdict, isDrawn) {
  showScreen(verdict || (fitsAddress() ? '' : 'This puzzle is too long for the address, so it cannot be shared as a link.'), false);
  const reply = await solver.ask({ ...state, picks: [], action: 'read' });
  if (!isDrawn) showDrawing(reply.drawing, edit);
  showRemarks(reply);
  if (reply.failure) showResult(reply);
  if (reply.failure || (state.show !== 'solve' && state.show !== 'count')) return;
  if (reply.fault) byId('verdict').textContent = 'Mend the fault first.';
  else showResult(await search(state.show));
}

/** @returns {Promise<import('../../../lib/teach/page/tree.js').Rival | undefined>} */
async function rivalSearch() {
  const rule = isGuessing() ? state.rule : state.rival;
  if (!rule) return undefined;
  const changes = { rule, picks: [], turn: -1 };
  const key = JSON.stringify({ ...state, ...changes, step: 0, by: '' });
  if (lastRival.key !== key) lastRival = { key, reply: await search('watch', changes) };
  const [ownName, name] = isGuessing() ? ['yours', 'the algorithm’s'] : [RULE_NAMES[state.rule], RULE_NAMES[rule]];
  return lastRival.reply.lesson && { lesson: lastRival.reply.lesson, ownName, name };
}

async function showSearch() {
  shownPlayer?.pause();
  const { lesson: recorded, failure, isWaiting } = await search('watch');
  if (!recorded) return backToEditor(failure ? `That search cannot be shown: ${failure}.` : 'Mend the fault first.');
  if (isWaiting) recorded.ending = 'waiting';
  const rival = await rivalSearch();
  showScreen('', true);
  levelSelect.value = state.by;
  const player = new Player(recorded, rival, () => {
    Object.assign(state, { step: player.step, by: levelSelect.value });
    saveState();
    guessBar.update(player);
  });
  shownPlayer = player;
  player.goToStep(state.step);
}

/** @param {Partial<typeof state>} changes @param {{verdict?: string, isDrawn?: boolean}} more */
async function change(changes, { verdict = '', isDrawn = false } = {}) {
  Object.assign(state, changes);
  saveState();
  fillForm();
  showBusy('');
  // Scripts and screen readers can tell from this when the screen is settled.
  document.body.setAttribute('aria-busy', 'true');
  await (state.show === 'watch' ? showSearch() : showEditor(verdict, isDrawn));
  document.body.setAttribute('aria-busy', 'false');
}

/** @param {string} verdict */
function backToEditor(verdict) {
  return change({ show: 'editor', picks: '', turn: -1 }, { verdict });
}

/** @param {Partial<typeof state>} changes @param {boolean} isDrawn */
function edit(changes, isDrawn = false) {
  if (changes.rule) return change({ ...changes, rival: state.rule, picks: '', turn: isGuessing() ? 0 : -1, step: LAST_STEP });
  if (changes.all !== undefined) return change(changes);
  const isOtherKind = (changes.kind ?? state.kind) !== state.kind;
  return change({ ...changes, show: 'editor', rival: '', picks: '', turn: -1, step: 0, rule: isOtherKind ? 'fewest' : state.rule }, { isDrawn });
}

function openAddress() {
  const verdict = loadState();
  showScreen('', false);
  change(verdict ? { show: 'editor' } : {}, { verdict });
}

for (const show of ['solve', 'count', 'watch']) byId(`go-${show}`).onclick = () => change({ show });
byId('go-edit').onclick = () => change({ show: 'editor' });
byId('stop').onclick = () => backToEditor(foundSoFar ? `Stopped. There are at least ${foundSoFar}.` : 'Stopped before the answer was known.');
connectForm(edit);
connectControls(() => shownPlayer);
showScreen('', false);
addEventListener('hashchange', openAddress);
document.title = 'gavotte playground';
if (restoreState()) change({});
else openAddress();
