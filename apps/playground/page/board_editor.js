// A packing board to draw on. Each change rewrites the board's text.
import { add } from '../../../lib/teach/page/draw.js';
import { extentOf } from '../../../lib/teach/page/piece.js';

const MOST_PLACES_TO_DRAW = 4000;

/**
 * @param {HTMLElement} parent @param {Pick<import('./solver.js').BoardDrawing, 'cells' | 'names'>} drawing
 * @param {(text: string) => void} onChange
 */
export function drawBoardEditor(parent, { cells, names }, onChange) {
  const extent = extentOf(cells);
  const layers = extent[0];
  // There is room to draw beyond the board.
  const [rows, columns] = extent.slice(1).map((length) => Math.max(length + (layers > 1 ? 1 : 2), layers > 1 ? 0 : 10));
  if (layers * rows * columns > MOST_PLACES_TO_DRAW) {
    add(parent, 'p', { textContent: 'This board is too big to draw here, but its text can be edited.' });
    return;
  }
  const nameAt = new Map(cells.map((cell, place) => [`${cell}`, names[place]]));
  const frame = add(parent, 'div', { className: 'board-editor' });
  const buttons = Array.from({ length: layers }, (_, layer) => {
    const grid = add(frame, 'div');
    grid.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
    return Array.from({ length: rows }, (__, row) => Array.from({ length: columns }, (___, column) => {
      const name = nameAt.get(`${[layer, row, column]}`);
      const button = add(grid, 'button', { type: 'button', textContent: name ?? '', title: `r${row + 1}c${column + 1}${layers > 1 ? `l${layer + 1}` : ''}` });
      button.setAttribute('aria-pressed', `${name !== undefined}`);
      return button;
    }));
  });

  const isCell = (/** @type {Element} */ button) => button.getAttribute('aria-pressed') === 'true';
  const markOf = (/** @type {Element} */ button) => (!isCell(button) ? '.' : button.textContent ? `[${button.textContent}]` : '#');
  /** @param {Element} button @param {boolean} becomesCell */
  function paint(button, becomesCell) {
    if (isCell(button) === becomesCell) return;
    button.setAttribute('aria-pressed', `${becomesCell}`);
    const pictures = buttons.map((layer) => layer.map((row) => `${row.map(markOf).join('')}\n`).join(''));
    onChange(buttons.flat(2).some(isCell) ? pictures.join('\n') : '');
  }

  // A drag gives every place that it passes what it gave the first.
  /** @type {boolean | undefined} */
  let stroke;
  /** @param {PointerEvent} event */
  function drag({ clientX, clientY, buttons: held }) {
    const button = document.elementFromPoint(clientX, clientY)?.closest('.board-editor button');
    if (held !== 1) stroke = undefined;
    else if (button) paint(button, (stroke ??= !isCell(button)));
  }
  frame.onpointermove = drag;
  frame.onpointerdown = (event) => {
    stroke = undefined;
    drag(event);
  };
  frame.onkeydown = (event) => {
    if (!(event.target instanceof HTMLButtonElement) || ![' ', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    paint(event.target, !isCell(event.target));
  };
}
