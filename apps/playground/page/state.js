// All that the student has typed and chosen.
import { EXAMPLES } from './examples.js';

export const DEFAULTS = {
  kind: 'sudoku',
  sudoku: '', symbols: '',
  board: '', pieces: '', flip: true, gaps: false, distinct: false,
  cover: '', matrix: false,
  show: 'editor',
  rule: 'fewest', rival: '', all: false,
  // The student's own guesses, and after how many guesses it is their turn; -1 for never.
  picks: '', turn: -1,
  by: 'choices', step: 0,
};

/**
 * @typedef {typeof DEFAULTS} State
 * @typedef {{after: number, item: number, option: number}} StudentPick `after` so many guesses
 */

/** @type {State} */
export const state = { ...DEFAULTS };

export function resetState() {
  Object.assign(state, DEFAULTS, ...Object.values(EXAMPLES).map((examples) => Object.values(examples)[0]));
}

/** @returns {StudentPick[]} */
export function picksMade() {
  return (state.picks ? state.picks.split('_') : []).map((pick) => {
    const [after, item, option] = pick.split('.').map(Number);
    return { after, item, option };
  });
}

/** @param {StudentPick[]} picks */
export function setPicks(picks) {
  state.picks = picks.map(({ after, item, option }) => `${after}.${item}.${option}`).join('_');
}

export function isGuessing() {
  return state.turn >= 0 || state.picks !== '';
}
