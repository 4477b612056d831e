// Ties the four views to one timeline, and the timeline to the controls.
import { boardView } from './board.js';
import { choicesView } from './choices.js';
import { eventAt, eventCount, lesson } from './data.js';
import { NOTHING, byId } from './draw.js';
import { linksView } from './links.js';
import { matrixView } from './matrix.js';
import { Replay } from './replay.js';
import { sentenceFor } from './sentences.js';
import { sudokuView } from './sudoku.js';
import { Timeline, neighbour, rank } from './timeline.js';
import { treeView } from './tree.js';

const engine = new Replay();
const timeline = new Timeline();
const scrub = /** @type {HTMLInputElement} */ (byId('scrub'));
const level = /** @type {HTMLSelectElement} */ (byId('level'));
const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
let pointedAt = NOTHING;
let playing = 0; // the animation frame that is asked for

const { picture } = lesson;
const views = [
  picture.kind === 'sudoku' ? sudokuView(picture) : picture.kind === 'board' ? boardView(picture) : choicesView(),
  matrixView(pointAt),
  linksView(),
  treeView(pointAt, (position) => seek(pauses()[rank(pauses(), position - 1)])),
];

const counted = (/** @type {number} */ number) => number.toLocaleString('en');

function pauses() {
  return level.value === 'links' ? timeline.links : timeline.choices;
}

/** The event that the sentence is about, and the sentence. */
function story() {
  const { position } = engine;
  if (position === timeline.start) {
    return { text: `Choose options (rows) so that each item (column) is covered. There are ${counted(lesson.options.length)} options and ${counted(lesson.items.length)} items. Press → to start.` };
  }
  const index = level.value === 'links' ? position - 1 : timeline.headlines.get(position);
  const event = index === undefined ? undefined : eventAt(index);
  let text = index === undefined ? '' : sentenceFor(index, engine);
  if (position === eventCount && event?.kind !== 'solution') {
    text += lesson.cut ? ' The page ends here, but the search went on.'
      : lesson.stopped ? ' The search was stopped here.' : ` The search is over: ${lesson.totals}.`;
  }
  return { event, text: text.trim() };
}

function pointedText() {
  const parts = [];
  if (pointedAt.option >= 0) parts.push(`row “${lesson.options[pointedAt.option].text}”`);
  if (pointedAt.item >= 0) {
    const { text, name } = lesson.items[pointedAt.item];
    parts.push(`column “${text}”${name === text ? '' : ` (${name})`}`);
  }
  return parts.join(', ') || 'a row for each option, a column for each item · shaded: covered · faint: hidden';
}

function render() {
  const { event, text } = story();
  const now = event ? { item: event.item, option: event.option } : NOTHING;
  for (const view of views) view({ replay: engine, event, now, pointed: pointedAt });
  byId('sentence').textContent = text;
  byId('sentence').className = event?.kind.replace('_', '-') ?? '';
  byId('pointed').textContent = pointedText();

  const [step, steps] = [rank(pauses(), engine.position) - 1, pauses().length - 1];
  Object.assign(scrub, { max: steps, value: step });
  byId('position').textContent = `step ${counted(step)} of ${counted(steps)}`;
  byId('play-label').textContent = playing ? 'Pause' : 'Play';
  const ahead = { step: pauses(), guess: timeline.guesses, solution: timeline.solutions };
  for (const [id, positions] of Object.entries(ahead)) {
    byId(id).toggleAttribute('disabled', neighbour(positions, engine.position, true) === undefined);
  }
  byId('back').toggleAttribute('disabled', step === 0);
}

/** @param {import('./draw.js').Target} target */
function pointAt(target) {
  if (target.item === pointedAt.item && target.option === pointedAt.option) return;
  pointedAt = target;
  render();
}

/**
 * Stops playing, and goes there.
 * @param {number | undefined} position
 */
function seek(position) {
  cancelAnimationFrame(playing);
  playing = 0;
  engine.seek(position ?? engine.position);
  render();
}

function togglePlay() {
  if (playing) return seek(undefined);
  if (engine.position === eventCount) engine.seek(timeline.start);
  let [last, owed] = [performance.now(), 1];
  const tick = () => {
    const time = performance.now();
    owed += (Math.min(time - last, 100) / 1000) * Number(speed.value);
    last = time;
    playing = requestAnimationFrame(tick);
    if (owed < 1) return;
    const position = pauses()[rank(pauses(), engine.position) - 1 + Math.floor(owed)] ?? eventCount;
    owed %= 1;
    if (position === eventCount) return seek(position);
    engine.seek(position);
    render();
  };
  tick();
}

/** Between choices, it stays at the last one that has happened. */
function changeLevel() {
  seek(pauses()[rank(pauses(), engine.position) - 1]);
}

/** @param {HTMLSelectElement} select @param {number} index */
function pick(select, index) {
  select.selectedIndex = Math.min(Math.max(index, 0), select.length - 1);
  select.dispatchEvent(new Event('change'));
}

/** @param {() => number[]} positions @returns {(backwards: boolean) => void} */
const jumpAmong = (positions) => (backwards) => seek(neighbour(positions(), engine.position, !backwards));

/**
 * Each has a button of that name, if there is one, and keys.
 * @type {[string, string[], (shifted: boolean) => void][]}
 */
const actions = [
  ['first', ['home'], () => seek(timeline.start)],
  ['back', ['arrowleft', 'pageup'], () => jumpAmong(pauses)(true)],
  ['step', ['arrowright', 'pagedown'], () => jumpAmong(pauses)(false)],
  ['last', ['end'], () => seek(eventCount)],
  ['play', [' '], togglePlay],
  ['guess', ['g'], jumpAmong(() => timeline.guesses)],
  ['solution', ['s'], jumpAmong(() => timeline.solutions)],
  ['', ['l'], () => pick(level, 1 - level.selectedIndex)],
  ['', ['+', '='], () => pick(speed, speed.selectedIndex + 1)],
  ['', ['-'], () => pick(speed, speed.selectedIndex - 1)],
  ['theme', ['t'], () => {
    document.documentElement.classList.toggle('dark');
    render();
  }],
];

for (const [id, , act] of actions) {
  if (id) byId(id).addEventListener('click', (event) => act(event.shiftKey));
}
document.addEventListener('keydown', (event) => {
  const action = actions.find(([, keys]) => keys.includes(event.key.toLowerCase()));
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action[2](event.shiftKey);
});
document.addEventListener('pointermove', ({ target }) => {
  if (!(target instanceof Element) || target instanceof HTMLCanvasElement) return;
  const marked = target.closest('[data-item]');
  const read = (/** @type {string} */ name) => Number(marked?.getAttribute(name) ?? -1);
  pointAt({ item: read('data-item'), option: read('data-option'), inLinks: byId('links').contains(target) });
});
scrub.addEventListener('input', () => seek(pauses()[Number(scrub.value)]));
level.addEventListener('change', changeLevel);
addEventListener('resize', render);

document.title = `${lesson.title} · gavotte`;
byId('title').textContent = lesson.title;
byId('summary').textContent = `Algorithm X on Dancing Links: ${lesson.totals}. `;
if (lesson.cut || lesson.stopped) {
  byId('summary').appendChild(document.createElement('strong')).textContent =
    (lesson.stopped ? 'The search was stopped. ' : '')
    + (lesson.cut ? `This page is cut after the first ${counted(eventCount)} events.` : '');
}
document.documentElement.classList.toggle('dark', matchMedia('(prefers-color-scheme: dark)').matches);
seek(timeline.start);
