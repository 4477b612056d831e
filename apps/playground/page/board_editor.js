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
    grid.style.cssText = `--columns: ${columns}`;
    if (layers > 1) add(grid, 'p', { textContent: `layer ${layer + 1}` });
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

  // A drag that starts on a cell removes cells, and any other adds them.
  /** @type {{x: number, y: number, adds?: boolean} | undefined} */
  let stroke;
  /** @param {PointerEvent} event */
  function drag({ clientX, clientY, buttons: held }) {
    if (held !== 1) stroke = undefined;
    if (!stroke) return;
    // A quick hand passes several places between two events.
    const steps = Math.ceil(Math.hypot(clientX - stroke.x, clientY - stroke.y) / 8) || 1;
    for (let step = 1; step <= steps; ++step) {
      const [x, y] = [stroke.x + ((clientX - stroke.x) * step) / steps, stroke.y + ((clientY - stroke.y) * step) / steps];
      const button = document.elementFromPoint(x, y)?.closest('.board-editor button');
      if (button) paint(button, (stroke.adds ??= !isCell(button)));
    }
    Object.assign(stroke, { x: clientX, y: clientY });
  }
  frame.onpointermove = drag;
  frame.onpointerdown = (event) => {
    stroke = { x: event.clientX, y: event.clientY };
    drag(event);
  };
  frame.onkeydown = (event) => {
    const [all, button] = [buttons.flat(2), /** @type {HTMLButtonElement} */ (event.target)];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, ' ': 0, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (step === 0) paint(button, !isCell(button));
    else all[all.indexOf(button) + step]?.focus();
  };
}
