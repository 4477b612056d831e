// The places where the lesson pauses. A position is a number of events that have happened.
import { eventAt, eventCount, isChoice, isGuess } from './data.js';

export class Timeline {
  /** After the givens. */
  start = 0;
  // Each list rises.
  /** @type {number[]} */ choices = [];
  /** @type {number[]} */ links = [];
  /** @type {number[]} */ guesses = [];
  /** @type {number[]} */ solutions = [];
  // At a pause between choices, the event to tell.
  /** @type {Map<number, number>} */
  headlines = new Map();

  constructor() {
    while (this.start < eventCount && eventAt(this.start).kind === 'assume') this.start = this.#pastLinks(this.start);
    this.choices.push(this.start);
    for (let index = this.start; index < eventCount; ++index) {
      const event = eventAt(index);
      const isForced = event.branches === 1;
      if (!isChoice(event) || (event.kind === 'undo' && isForced && !event.sentence)) continue;
      // A move is shown with its effects. A choice is shown before its options are hidden.
      const position = event.kind === 'try' ? this.#pastLinks(index) : index + 1;
      this.choices.push(position);
      this.headlines.set(position, index);
      if (isGuess(event)) this.guesses.push(position);
      if (event.kind === 'solution') this.solutions.push(position);
    }
    if (this.choices.at(-1) !== eventCount) this.choices.push(eventCount);
    for (let position = this.start; position <= eventCount; ++position) this.links.push(position);
  }

  /**
   * The position after an event and the covering that it causes.
   * @param {number} index
   */
  #pastLinks(index) {
    const advancing = ['cover', 'purify', 'hide', 'unlink'];
    let position = index + 1;
    while (position < eventCount && advancing.includes(eventAt(position).kind)) ++position;
    return position;
  }
}

/**
 * How many of the rising positions are at most this one.
 * @param {number[]} positions @param {number} position
 */
export function rank(positions, position) {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (positions[middle] <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The nearest of the positions in a direction, if there is one.
 * @param {number[]} positions @param {number} position @param {boolean} forwards
 * @returns {number | undefined}
 */
export function neighbour(positions, position, forwards) {
  return positions[forwards ? rank(positions, position) : rank(positions, position - 1) - 1];
}
