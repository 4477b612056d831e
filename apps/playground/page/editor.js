// The form: its fields follow the state, and its drawings and remarks follow the library's replies.
import { add, byId } from '../../../lib/teach/page/draw.js';
import { drawPiece } from '../../../lib/teach/page/piece.js';
import { drawBoardEditor } from './board_editor.js';
import { EXAMPLES } from './examples.js';
import { drawGridEditor } from './grid_editor.js';
import { state } from './state.js';

/** All pieces get this one's colour here, since an answer chooses colours of its own. */
const BLUE_PIECE = 12;

/** @type {import('./solver.js').BoardDrawing} */
const BLANK_BOARD = {
  kind: 'board', lattice: { name: 'squares', axes: [], corners: [], isRound: false }, cells: [], names: [], pieces: [],
};

const fieldsOfForm = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('[data-field]')]);

export function fillForm() {
  for (const field of fieldsOfForm()) {
    const value = state[/** @type {keyof typeof state} */ (field.dataset.field)];
    if (field.type === 'radio') field.checked = field.value === value;
    else if (typeof value === 'boolean') field.checked = value;
    else if (field.value !== value) field.value = `${value}`;
  }
  for (const part of document.querySelectorAll('[data-kind]')) {
    part.toggleAttribute('hidden', part.getAttribute('data-kind') !== state.kind);
  }
  const examples = Object.entries(EXAMPLES[state.kind]);
  const isShown = (/** @type {object} */ example) => Object.entries(example).every(([name, value]) => state[/** @type {keyof typeof state} */ (name)] === value);
  byId('example').replaceChildren(new Option('Pick an example…'), ...examples.map(([name, example]) => new Option(name, name, false, isShown(example))));
}

/** @param {(changes: Partial<typeof state>) => void} onChange */
export function connectForm(onChange) {
  for (const field of fieldsOfForm()) {
    field.addEventListener(field.type.startsWith('text') ? 'input' : 'change',
      () => onChange({ [field.dataset.field ?? '']: field.type === 'checkbox' ? field.checked : field.value }));
  }
  const example = /** @type {HTMLSelectElement} */ (byId('example'));
  example.onchange = () => example.selectedIndex > 0 && onChange({ symbols: '', ...EXAMPLES[state.kind][example.value] });
}

/** @param {HTMLTextAreaElement} field @param {number} line from 1 */
function selectLine(field, line) {
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1] ?? '').length);
}

/**
 * Puts each remark below its field, and marks the cells that a fault names.
 * @param {import('./solver.js').Reply} reply
 */
export function showRemarks({ fault, notes = [] }) {
  const mostShown = 8;
  for (const list of document.querySelectorAll('.remarks')) list.replaceChildren();
  for (const remark of [...(fault ? [fault] : []), ...notes].slice(0, mostShown)) {
    const entry = add(byId(`${remark.field}-remarks`), 'li', { className: remark === fault ? 'fault' : '' });
    const onclick = () => selectLine(/** @type {HTMLTextAreaElement} */ (byId(remark.field)), remark.line);
    if (remark.line > 0) add(entry, 'button', { type: 'button', textContent: `line ${remark.line}`, onclick });
    entry.append(remark.text);
  }
  for (const field of document.querySelectorAll('textarea')) field.setAttribute('aria-invalid', `${field.id === fault?.field}`);
  /** @type {string[]} */
  const named = fault?.text.match(/r\d+c\d+/g) ?? [];
  for (const cell of byId('drawing').querySelectorAll('input')) cell.setAttribute('aria-invalid', `${named.includes(cell.name)}`);
}

/** @type {import('./solver.js').GridDrawing} */
const BLANK_GRID = {
  kind: 'sudoku', side: 9, symbols: [...'123456789'], clues: '', margin: 0, rules: [], givens: [], heading: '', isEditable: true,
  places: [...Array(81).keys()],
  regions: [...Array(81).keys()].map((place) => 3 * Math.floor(place / 27) + Math.floor((place % 9) / 3)),
};

/**
 * While the text cannot be read, the old drawing is locked, so that a touch does not overwrite that text.
 * @param {import('./solver.js').Reply['drawing']} drawing
 * @param {(changes: Partial<typeof state>, keepsDrawing: boolean) => void} onChange
 */
export function showDrawing(drawing, onChange) {
  const box = byId('drawing');
  if (state.kind === 'sudoku' && !state.sudoku.trim()) drawing = BLANK_GRID;
  if (state.kind === 'packing' && !state.board.trim()) drawing = BLANK_BOARD;
  box.toggleAttribute('inert', !drawing);
  if (!drawing && box.dataset.shows === state.kind) return;
  box.dataset.shows = state.kind;
  box.replaceChildren();
  if (drawing?.kind === 'sudoku') {
    add(box, 'p', { textContent: drawing.isEditable ? 'Type into the grid, or paste a puzzle.' : 'To change this puzzle, edit its text.' });
    // Once some letters are rubbed out, the rest may not tell the alphabet.
    const symbols = /[A-Z]/.test(drawing.symbols.join('')) || drawing.symbols[0] !== '1' ? drawing.symbols.join('') : '';
    drawGridEditor(box, drawing, (sudoku, isPasted) => onChange({ sudoku, symbols: isPasted ? '' : symbols }, !isPasted));
  } else if (drawing) {
    const [mostPieces, mostCells] = [100, 4000];
    if (drawing.lattice.name === 'squares') {
      add(box, 'p', { textContent: 'Click or drag to add cells to the board, and to remove them.' });
      drawBoardEditor(box, drawing, (board) => onChange({ board }, true));
    } else {
      add(box, 'p', { textContent: `A board of ${drawing.lattice.name} is edited as text.` });
      drawPiece(add(box, 'div', { className: 'spare whole' }), drawing.lattice, drawing.cells.slice(0, mostCells), BLUE_PIECE);
    }
    const tray = add(box, 'div', { className: 'tray' });
    for (const { name, cells } of drawing.pieces.slice(0, mostPieces)) {
      const spare = add(tray, 'div', { className: 'spare' });
      drawPiece(spare, drawing.lattice, cells, BLUE_PIECE);
      spare.append(name);
    }
  }
}
