// The places where the lesson pauses. A position is a number of events that have happened.
import { eventAt, eventCount, isChoice, isGuess, lesson } from './data.js';

export class Timeline {
  /** After the givens. */
  start = 0;
  // Each list rises. The first two are the pauses, when stepping by choices and by links.
  /** @type {number[]} */ choices = [];
  /** @type {number[]} */ links = [];
  // These are just after each event of a kind.
  /** @type {number[]} */ guesses = [];
  /** @type {number[]} */ forced = [];
  /** @type {number[]} */ deadEnds = [];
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
      const position = event.kind === 'try' && !event.omitted ? this.#pastLinks(index) : index + 1;
      this.choices.push(position);
      this.headlines.set(position, index);
      if (isGuess(event)) this.guesses.push(index + 1);
      else if (event.kind === 'try') this.forced.push(index + 1);
      else if (event.kind === 'dead_end') this.deadEnds.push(index + 1);
      else if (event.kind === 'solution') this.solutions.push(index + 1);
    }
    if (this.choices.at(-1) !== eventCount) this.choices.push(eventCount);
    for (let position = this.start; position <= eventCount; ++position) this.links.push(position);
  }

  /**
   * What the search has done up to a position.
   * @param {number} position @returns {import('./data.js').Counts}
   */
  countsAt(position) {
    const [solutions, guesses, forced, deadEnds] = [this.solutions, this.guesses, this.forced, this.deadEnds]
      .map((positions) => rank(positions, position));
    const counts = { solutions, guesses, forced, deadEnds };
    for (const [index, omitted] of Object.entries(lesson.omitted)) {
      if (!omitted || Number(index) >= position) continue;
      counts.guesses += omitted.guesses - 1; // the first is an event
      counts.forced += omitted.forced;
      counts.deadEnds += omitted.deadEnds;
    }
    return counts;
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
