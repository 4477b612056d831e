// The lesson that is shown, as the library records it. Items and options are numbered from 0, and -1
// is none.

/**
 * @typedef {{name: string, text: string, primary: boolean, least: number, most: number}} Item
 * @typedef {{text: string, items: number[], colours?: string[]}} Option
 * @typedef {{solutions: number, guesses: number, forced: number, deadEnds: number}} Counts
 *
 * A place is a row times the side, plus a column. Only a samurai has places that are not cells.
 * @typedef {object} GridShape
 * @property {'sudoku'} kind
 * @property {number} side
 * @property {string[]} symbols
 * @property {number[]} places of the cells, in reading order
 * @property {number[]} regions by cell
 * @property {string} clues an SVG picture, or nothing
 * @property {number} margin that the clues need, in cells
 * @property {string[]} rules that hold for the whole grid, besides the classic ones
 *
 * A Sudoku's first items are its cells, and its first options put a digit in their first item.
 * `digits` has the digit of each of those, from 0. A scope is the places that an item is about.
 * @typedef {GridShape & {digits: number[], scopes: number[][], scopeOf: number[]}} SudokuPicture
 *
 * How cells are drawn. `axes` are the moves to the next layer, row and column. `corners` are the
 * outlines of the kinds of cell that take turns along a row.
 * @typedef {{name: string, axes: number[][], corners: number[][][], isRound: boolean}} Lattice
 *
 * A board's items are its pieces, then its cells. Each cell is a layer, a row and a column. Colours
 * are a letter for each cell, or empty.
 * @typedef {{kind: 'board', lattice: Lattice, letters: string, cells: number[][], colours: string,
 *   shapes: number[][][], shapeColours: string[]}} BoardPicture
 *
 * @typedef {object} Lesson
 * @property {string} title
 * @property {SudokuPicture | BoardPicture | {kind: 'choices'}} picture
 * @property {{name: string, size: number}[]} groups runs of items
 * @property {Item[]} items
 * @property {Option[]} options
 * @property {number[]} events five numbers each, as eventAt() reads them
 * @property {string[]} sentences
 * @property {Record<number, Omission | undefined>} omitted by event
 * @property {Counts} totals of the whole search
 * @property {boolean} cut whether the events end before the search did
 * @property {'exhausted' | 'limit' | 'stopped' | 'waiting'} ending the last is for a student's guess
 *
 * A guess that failed, and whose events are left out. `ending` was said when it was undone.
 * @typedef {Counts & {ending: string}} Omission
 *
 * @typedef {object} Step
 * @property {typeof KINDS[number]} kind
 * @property {number} item
 * @property {number} option
 * @property {number} branches
 * @property {string} sentence
 * @property {Omission | undefined} omitted
 */

const KINDS = /** @type {const} */ ([
  'assume', 'choose', 'dead_end', 'try', 'skip', 'undo', 'solution', 'filtered',
  'cover', 'uncover', 'purify', 'unpurify', 'hide', 'unhide', 'unlink', 'relink',
]);

/** @type {Lesson} */
export let lesson;
export let eventCount = 0;

/** @param {Lesson} next */
export function setLesson(next) {
  lesson = next;
  eventCount = next.events.length / 5;
}

/** @param {number} index @returns {Step} */
export function eventAt(index, { events, sentences, omitted } = lesson) {
  const at = 5 * index;
  return {
    kind: KINDS[events[at]],
    item: events[at + 1] - 1,
    option: events[at + 2] - 1,
    branches: events[at + 3],
    sentence: sentences[events[at + 4]],
    omitted: omitted[index],
  };
}

/**
 * Whether the event belongs to the search, and not to the links.
 * @param {Step} event
 */
export function isChoice(event) {
  return KINDS.indexOf(event.kind) < KINDS.indexOf('cover');
}

/** @param {Step} event */
export function isGuess(event) {
  return (event.kind === 'try' || event.kind === 'skip') && event.branches > 1;
}

/**
 * Whether the item is primary, and takes exactly one option.
 * @param {Item} item
 */
export function isOrdinary({ primary, least, most }) {
  return primary && least === 1 && most === 1;
}

/**
 * The colour that an option gives to one of its items, or nothing.
 * @param {number} option @param {number} item
 */
export function colourIn(option, item) {
  const { items, colours } = lesson.options[option];
  return colours?.[items.indexOf(item)] ?? '';
}
