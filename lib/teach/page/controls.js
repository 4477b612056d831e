// The buttons, the keys and the pointer.
import { byId } from './draw.js';

/** @typedef {import('./player.js').Player} Player */

/** @param {string} id @param {(index: number) => number} change */
function changeSelection(id, change) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  select.selectedIndex = Math.min(Math.max(change(select.selectedIndex), 0), select.length - 1);
  select.dispatchEvent(new Event('change'));
}

/**
 * For each action: the id of its button, if it has one; its keys; and what it does.
 * @type {[string, string[], (player: Player, isShifted: boolean) => void][]}
 */
const ACTIONS = [
  ['first', ['home'], (player) => player.goToStep(0)],
  ['back', ['arrowleft', 'pageup'], (player) => player.goToStep(player.step - 1)],
  ['step', ['arrowright', 'pagedown'], (player) => player.goToStep(player.step + 1)],
  ['last', ['end'], (player) => player.goToStep(Infinity)],
  ['play', [' '], (player) => player.togglePlay()],
  ['guess', ['g'], (player, isShifted) => player.jump('guesses', !isShifted)],
  ['dead-end', ['d'], (player, isShifted) => player.jump('deadEnds', !isShifted)],
  ['solution', ['s'], (player, isShifted) => player.jump('solutions', !isShifted)],
  ['', ['l'], () => changeSelection('level', (index) => 1 - index)],
  ['', ['+', '='], () => changeSelection('speed', (index) => index + 1)],
  ['', ['-'], () => changeSelection('speed', (index) => index - 1)],
  ['theme', ['t'], (player) => {
    document.documentElement.classList.toggle('dark');
    player.render();
  }],
];

/**
 * Whether the key means something to the element that has the focus, or to the browser.
 * @param {KeyboardEvent} event
 */
function isKeyTaken({ target, key, ctrlKey, metaKey, altKey }) {
  const isOn = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  return ctrlKey || metaKey || altKey || isOn('select, textarea, input[type=text]') || (key === ' ' && isOn('button, [type=checkbox]'));
}

/** @param {Element} element @returns {import('./draw.js').Target} */
export function targetOf(element) {
  const marked = element.closest('[data-item]');
  const read = (/** @type {string} */ name) => Number(marked?.getAttribute(name) ?? -1);
  return { item: read('data-item'), option: read('data-option'), inLinks: byId('links').contains(element) };
}

/** @param {() => Player | undefined} current the player that is on show, if one is */
export function connectControls(current) {
  /** @param {EventTarget} target @param {string} type @param {(player: Player, event: any) => void} act */
  const on = (target, type, act) => target.addEventListener(type, (event) => {
    const player = current();
    if (player) act(player, event);
  });
  for (const [id, , act] of ACTIONS) {
    if (id) on(byId(id), 'click', (player, /** @type {MouseEvent} */ event) => act(player, event.shiftKey));
  }
  on(document, 'keydown', (player, /** @type {KeyboardEvent} */ event) => {
    const action = ACTIONS.find(([, keys]) => keys.includes(event.key.toLowerCase()));
    if (!action || isKeyTaken(event)) return;
    event.preventDefault();
    action[2](player, event.shiftKey);
  });
  // A finger does not hover, so a tap points too. The matrix looks after itself.
  for (const type of ['pointermove', 'pointerdown']) {
    on(document, type, (player, /** @type {PointerEvent} */ { target, pointerType }) => {
      if (!(target instanceof Element) || target instanceof HTMLCanvasElement) return;
      if (type === 'pointermove' || pointerType !== 'mouse') player.pointAt(targetOf(target));
    });
  }
  const scrub = /** @type {HTMLInputElement} */ (byId('scrub'));
  on(scrub, 'input', (player) => player.goToStep(Number(scrub.value)));
  on(byId('level'), 'change', (player) => player.goToStep(player.step));
  on(window, 'resize', (player) => player.render());
  document.documentElement.classList.toggle('dark', matchMedia('(prefers-color-scheme: dark)').matches);
}
