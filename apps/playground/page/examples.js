// The puzzles to pick from. The first of each kind is there at the start.
import { byId } from '../../../lib/teach/page/draw.js';

/** @param {string} name of a file that the build has put in the page */
const fileText = (name) => byId(name).textContent ?? '';

/** @param {string} cells @param {number} side */
const inRows = (cells, side) => cells.trim().replace(new RegExp(`.{${side}}`, 'g'), '$&\n');
const emptyGrid = (/** @type {number} */ side) => `${Array(side).fill('.').join(side > 9 ? ' ' : '')}\n`.repeat(side);

/** @param {number} side */
function queens(side) {
  const lines = Array.from({ length: side }, (_, at) => at + 1);
  const diagonals = Array.from({ length: 2 * side - 1 }, (_, at) => `a${at + 1} b${at + 1}`);
  const options = lines.flatMap((row) => lines.map((column) => `r${row} c${column} a${row + column - 1} b${row - column + side}\n`));
  return '| Each row and column has one queen, and each diagonal at most one.\n'
    + `${lines.map((at) => `r${at} c${at}`).join(' ')} | ${diagonals.join(' ')}\n${options.join('')}`;
}

const RULES_OF_PACKING = { flip: true, gaps: false, distinct: false };

/** @type {Record<string, Record<string, Partial<import('./state.js').State>>>} */
export const EXAMPLES = {
  sudoku: {
    'Hard: needs guesses': { sudoku: inRows(fileText('hard.txt'), 9) },
    'Easy: every move is forced': { sudoku: inRows('53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', 9) },
    'Small': { sudoku: inRows('3.....2...3...42', 4) },
    'A small killer': { sudoku: `cage 10 r1c1-r4c1\ncage 6 r1c2-r1c4\ncage 8 r2c3 r2c4 r3c4\ncage 6 r3c2 r4c2\ncage 5 r3c3 r4c3\n${emptyGrid(4)}` },
    'Many kinds of clue': { sudoku: fileText('mixed-variant.txt') },
    ...Object.fromEntries([4, 6, 9, 16].map((side) => [`Empty ${side}×${side}`, { sudoku: emptyGrid(side) }])),
  },
  packing: {
    'Pentominoes in 6×10': { ...RULES_OF_PACKING, board: '6x10', pieces: 'pentominoes' },
    'The Soma cube': { ...RULES_OF_PACKING, board: '3x3x3', pieces: 'soma' },
    'Hexagons': { ...RULES_OF_PACKING, board: 'hexagon:4', pieces: 'trihexes, tetrahexes' },
    'Triangles': { ...RULES_OF_PACKING, board: '6x6', pieces: 'hexiamonds' },
    'A pyramid of balls': { ...RULES_OF_PACKING, board: 'pyramid:5', pieces: 'kanoodle' },
    'A calendar, on 25 December': {
      ...RULES_OF_PACKING,
      board: fileText('board.txt').replace(/^\/\/.*\n/gm, '').replace(/\[Dec]|\[ 25]/g, '.'),
      pieces: fileText('pieces.txt'),
    },
    'Dominoes, with two corners cut': { ...RULES_OF_PACKING, board: '.###\n####\n####\n###.\n', pieces: 'domino any\n##\n' },
  },
  cover: {
    'Knuth’s seven items': { matrix: false, cover: fileText('seven-items.dlx') },
    'Six queens': { matrix: false, cover: queens(6) },
    'Colours and bounds': {
      matrix: false,
      cover: '| b takes one or two options. Options that share x must give it the same colour.\n'
        + 'a 1:2|b | x\na x:red\na b x:blue\nb x:red\nb x:blue\nb\n',
    },
  },
};
