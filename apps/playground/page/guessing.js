// The bar with which the student makes the guesses. They pick an item and the option to try first;
// the library does the rest, until no move is forced again.
import { targetOf } from '../../../lib/teach/page/controls.js';
import { eventAt, eventCount, isGuess, lesson } from '../../../lib/teach/page/data.js';
import { NOTHING, add, byId } from '../../../lib/teach/page/draw.js';
import { counted } from '../../../lib/teach/page/words.js';
import { isGuessing, picksMade, setPicks, state } from './state.js';

/** @typedef {import('../../../lib/teach/page/player.js').Player} Player */

const HOW_TO_GUESS = {
  sudoku: 'Click a small digit to guess it, or pick an item below.',
  board: 'Click a cell or a piece, and then one of its placements below.',
  choices: 'Click an option to guess it, or pick an item below.',
};

/**
 * What has come of a guess, by the end of the recording.
 * @param {import('./state.js').StudentPick} pick @param {Player} player
 */
function fateOf({ after }, { timeline }) {
  const made = timeline.guesses.find((position) => timeline.countsAt(position).guesses > after) ?? 0;
  let [open, solutions] = [eventAt(made - 1).omitted ? 0 : 1, 0];
  for (let index = made; index < eventCount && open > 0; ++index) {
    const event = eventAt(index);
    if (isGuess(event) && !event.omitted) ++open;
    if (event.kind === 'undo' && event.branches > 1) --open;
    if (event.kind === 'solution') ++solutions;
  }
  if (solutions > 0) return `has led to ${counted(solutions, 'solution')}`;
  return open > 0 ? 'stands' : 'has failed, so the search has undone it and gone on';
}

/**
 * The student's own among the first so many guesses.
 * @param {number} guesses
 */
function picksWithin(guesses) {
  return picksMade().filter(({ after }) => after < guesses);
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
    byId('story').append(byId('guess-bar')); // which stays in sight on a phone
    this.#items.onchange = () => this.#select(Number(this.#items.value));
    byId('take-over').onclick = () => this.#takeOver(this.#player?.timeline.countsAt(this.#player.replay.position).guesses ?? 0);
    byId('take-back').onclick = () => this.#takeOver(picksMade().at(-1)?.after ?? state.turn);
    byId('hand-over').onclick = () => this.#change(picksMade(), -1);
    byId('give-up').onclick = () => this.#change([], -1);
    document.querySelector('main')?.addEventListener('pointerup', (event) => this.#clickView(event));
  }

  /** The student's guesses are for one rule, and are always compared with the algorithm's. */
  show() {
    for (const id of ['guess-bar', 'hand-over', 'give-up']) byId(id).hidden = !isGuessing();
    byId('rival-label').hidden = isGuessing();
    byId('rule').toggleAttribute('disabled', state.picks !== '');
  }

  /** @param {Player} player that has just moved */
  update(player) {
    this.#player = player;
    const isAtEnd = player.step === player.pauses.length - 1;
    const isTurn = lesson.ending === 'waiting' && isAtEnd;
    byId('take-back').setAttribute('aria-disabled', `${state.picks === ''}`);
    byId('hand-over').setAttribute('aria-disabled', `${lesson.ending !== 'waiting'}`);
    byId('guess-news').textContent = !isAtEnd ? 'Go to the end to carry on, or guess afresh from here.' : this.#news(player);
    const lists = isTurn ? player.replay.liveOptions() : [];
    this.#live = new Map([...lists.entries()].filter(([item, options]) => lesson.items[item].primary && options.length > 0));
    this.#items.disabled = !isTurn;
    this.#items.replaceChildren(new Option('An item…', '-1'));
    for (const [item, options] of this.#live) {
      this.#items.add(new Option(`${lesson.items[item].text} (${options.length})`, `${item}`));
    }
    this.#select(-1);
  }

  /** @param {Player} player */
  #news(player) {
    const pick = picksWithin(lesson.totals.guesses).filter(({ option }) => lesson.options[option]).at(-1);
    const fate = pick ? `Your guess ${lesson.options[pick.option].text} ${fateOf(pick, player)}. ` : '';
    if (lesson.ending === 'waiting') return fate || HOW_TO_GUESS[lesson.picture.kind];
    return fate + (lesson.ending === 'stopped' ? 'The search is too long to follow further.' : 'Now compare the two trees.');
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
    this.#change([...picksWithin(guesses), { after: guesses, item, option }], guesses);
  }

  /** @param {number} guesses that stay as they are */
  #takeOver(guesses) {
    this.#change(picksWithin(guesses), guesses);
  }

  /** @param {import('./state.js').StudentPick[]} picks @param {number} turn */
  #change(picks, turn) {
    setPicks(picks);
    state.turn = turn;
    this.searchAgain();
  }
}
