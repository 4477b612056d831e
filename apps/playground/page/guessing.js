// The bar with which the student makes the guesses. They pick an item and the option to try first;
// the library does the rest, until no move is forced again.
import { lesson } from '../../../lib/teach/page/data.js';
import { targetOf } from '../../../lib/teach/page/controls.js';
import { NOTHING, add, byId } from '../../../lib/teach/page/draw.js';
import { counted } from '../../../lib/teach/page/words.js';
import { picksMade, setPicks, state } from './state.js';

/** @typedef {import('../../../lib/teach/page/player.js').Player} Player */

const HOW_TO_GUESS = {
  sudoku: 'Click a small digit to guess it, or pick an item below.',
  board: 'Click a cell or a piece, and then one of its placements below.',
  choices: 'Click an option to guess it, or pick an item below.',
};

export function isGuessing() {
  return state.turn >= 0 || state.picks !== '';
}

export class GuessBar {
  #items = /** @type {HTMLSelectElement} */ (byId('guess-item'));
  /** @type {Player | undefined} */
  #player;
  /** For each item that can be branched on now, its live options. */
  #live = /** @type {Map<number, number[]>} */ (new Map());

  /** @param {() => void} searchAgain is called once the state's guesses have changed */
  constructor(searchAgain) {
    this.searchAgain = searchAgain;
    byId('story').append(byId('guess-choice')); // which stays in sight on a phone
    this.#items.onchange = () => this.#select(Number(this.#items.value));
    byId('take-over').onclick = () => this.#takeOver(this.#player?.timeline.countsAt(this.#player.replay.position).guesses ?? 0);
    byId('take-back').onclick = () => this.#takeOver(picksMade().at(-1)?.[0] ?? state.turn);
    byId('hand-over').onclick = () => this.#change(picksMade(), -1);
    byId('give-up').onclick = () => this.#change([], -1);
    document.querySelector('main')?.addEventListener('pointerup', (event) => this.#clickView(event));
  }

  /** @param {Player} player that has just moved */
  update(player) {
    this.#player = player;
    const isAtEnd = player.step === player.pauses.length - 1;
    const isTurn = lesson.ending === 'waiting' && isAtEnd;
    byId('take-back').setAttribute('aria-disabled', `${state.picks === ''}`);
    byId('hand-over').setAttribute('aria-disabled', `${lesson.ending !== 'waiting'}`);
    byId('guess-news').textContent = !isAtEnd ? 'Go to the end to carry on, or guess afresh from here.' : this.#news(player, isTurn);
    const lists = isTurn ? player.replay.liveOptions() : [];
    this.#live = new Map([...lists.entries()].filter(([item, options]) => lesson.items[item].primary && options.length > 0));
    this.#items.disabled = !isTurn;
    this.#items.replaceChildren(new Option('Pick an item…', '-1'));
    for (const [item, options] of this.#live) {
      this.#items.add(new Option(`${lesson.items[item].text} (${counted(options.length, 'option')})`, `${item}`));
    }
    this.#select(-1);
  }

  /** @param {Player} player @param {boolean} isTurn */
  #news({ replay }, isTurn) {
    const option = picksMade().at(-1)?.[2];
    const fate = option === undefined ? ''
      : `Your guess ${lesson.options[option].text} ${replay.taken.has(option) ? 'stands' : 'has failed, and is undone'}. `;
    return fate + (isTurn ? HOW_TO_GUESS[lesson.picture.kind] : 'No guess is left to make: compare the two trees.');
  }

  /** @param {number} item */
  #select(item) {
    const mostButtons = 1000;
    this.#items.value = `${item}`;
    byId('guess-options').replaceChildren();
    for (const option of this.#live.get(item)?.slice(0, mostButtons) ?? []) {
      const button = add(byId('guess-options'), 'button', { textContent: lesson.options[option].text, onclick: () => this.#guess(item, option) });
      Object.assign(button.dataset, { item, option });
    }
    this.#player?.hold(item < 0 ? NOTHING : { item, option: -1 });
  }

  /**
   * A finger is too big to hit one option, so it only picks an item.
   * @param {PointerEvent} event
   */
  #clickView({ clientX, clientY, pointerType, button }) {
    const element = document.elementFromPoint(clientX, clientY);
    if (!element || !this.#player || button !== 0 || byId('tree').contains(element)) return;
    const { item, option } = element instanceof HTMLCanvasElement ? this.#player.pointed : targetOf(element);
    const chosen = [item, ...lesson.options[option]?.items ?? []].find((other) => this.#live.has(other));
    if (chosen === undefined) return;
    if (pointerType === 'mouse' && this.#live.get(chosen)?.includes(option)) this.#guess(chosen, option);
    else this.#select(chosen);
  }

  /** @param {number} item @param {number} option */
  #guess(item, option) {
    const { guesses } = lesson.totals;
    this.#live.clear();
    this.#change([...picksMade().filter(([after]) => after < guesses), [guesses, item, option]], guesses);
  }

  /** @param {number} guesses that stay as they are */
  #takeOver(guesses) {
    this.#change(picksMade().filter(([after]) => after < guesses), guesses);
  }

  /** @param {number[][]} picks @param {number} turn */
  #change(picks, turn) {
    setPicks(picks);
    state.turn = turn;
    this.searchAgain();
  }
}
