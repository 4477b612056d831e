// What the program writes into the page. Items and options are numbered from 0, and -1 is none.

/**
 * @typedef {{name: string, text: string, primary: boolean}} Item
 * @typedef {{text: string, items: number[], colours?: string[]}} Option
 *
 * A Sudoku's first items are its cells, and its first options put a digit in their first item.
 * @typedef {object} SudokuPicture
 * @property {'sudoku'} kind
 * @property {number} side
 * @property {string[]} symbols
 * @property {number[]} places of the cells, in reading order
 * @property {number[]} regions by cell
 * @property {number[]} digits of those options, from 0
 * @property {string} clues an SVG picture, or nothing
 * @property {number} margin that the clues need, in cells
 *
 * A board's items are its pieces, then its cells. Each cell is a layer, a row and a column.
 * @typedef {{kind: 'board', letters: string, cells: number[][]}} BoardPicture
 *
 * @typedef {object} Lesson
 * @property {string} title
 * @property {SudokuPicture | BoardPicture | {kind: 'choices'}} picture
 * @property {{name: string, size: number}[]} groups runs of items
 * @property {Item[]} items
 * @property {Option[]} options
 * @property {number[]} events five numbers each, as eventAt() reads them
 * @property {string[]} sentences
 * @property {string} totals of the whole search
 * @property {boolean} cut whether the events end before the search did
 * @property {boolean} stopped
 *
 * @typedef {typeof KINDS[number]} Kind
 * @typedef {{kind: Kind, item: number, option: number, branches: number, sentence: string}} Step
 */

const KINDS = /** @type {const} */ ([
  'assume', 'choose', 'dead_end', 'try', 'skip', 'undo', 'solution', 'filtered',
  'cover', 'uncover', 'purify', 'unpurify', 'hide', 'unhide', 'unlink', 'relink',
]);

/** @type {Lesson} */
export const lesson = JSON.parse(document.getElementById('lesson')?.textContent ?? '');

export const eventCount = lesson.events.length / 5;

/** @param {number} index @returns {Step} */
export function eventAt(index) {
  const [kind, item, option, branches, sentence] = lesson.events.slice(5 * index, 5 * index + 5);
  return {
    kind: KINDS[kind],
    item: item - 1,
    option: option - 1,
    branches,
    sentence: lesson.sentences[sentence],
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
