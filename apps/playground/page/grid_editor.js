// A Sudoku to type into. Each change rewrites the puzzle's text.
import { add, imageOf } from '../../../lib/teach/page/draw.js';

/**
 * @param {HTMLElement} parent @param {import('./solver.js').GridDrawing} drawing
 * @param {(text: string, isPasted: boolean) => void} onChange
 */
export function drawGridEditor(parent, { side, symbols, places, regions, clues, margin, givens, heading, isEditable }, onChange) {
  const frame = add(parent, 'div', { className: `grid-editor${clues ? ' paper' : ''}` });
  frame.style.cssText = `--side: ${side}; --margin: ${margin}`;
  const grid = add(frame, 'div');
  if (clues) add(frame, 'img', { className: 'clues', src: imageOf(clues), alt: 'The clues' });
  const regionAt = new Map(places.map((place, cell) => [place, regions[cell]]));
  const isWide = symbols.some((symbol) => symbol.length > 1);

  const inputs = new Map(places.map((place) => {
    const [row, column] = [Math.floor(place / side), place % side];
    const input = add(grid, 'input', {
      type: 'text', name: `r${row + 1}c${column + 1}`, value: symbols[givens[place] - 1] ?? '', readOnly: !isEditable,
      autocomplete: 'off', inputMode: /^\d+$/.test(symbols.join('')) ? 'numeric' : 'text',
    });
    input.setAttribute('aria-label', `row ${row + 1}, column ${column + 1}`);
    input.style.gridArea = `${row + 1} / ${column + 1}`;
    const beyond = { top: place - side, bottom: place + side, left: column > 0 ? place - 1 : -1, right: column + 1 < side ? place + 1 : -1 };
    for (const [wall, other] of Object.entries(beyond)) input.classList.toggle(wall, regionAt.get(other) !== regionAt.get(place));
    return [place, input];
  }));

  function text() {
    const cellAt = (/** @type {number} */ place) => (inputs.has(place) ? inputs.get(place)?.value || '.' : ' ');
    const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (__, column) => cellAt(row * side + column)));
    return heading + rows.map((cells) => `${cells.join(isWide ? ' ' : '')}\n`).join('');
  }

  /** @param {number} place @param {number} step over the gaps of a samurai too */
  function moveFrom(place, step) {
    do place += step; while (place >= 0 && place < side * side && !inputs.has(place));
    inputs.get(place)?.focus();
    return inputs.get(place);
  }

  for (const [place, input] of inputs) {
    let kept = input.value;
    input.onfocus = input.onclick = () => input.select();
    input.oninput = (event) => {
      const typed = (isWide ? input.value : /** @type {InputEvent} */ (event).data ?? '').trim().toUpperCase();
      const isSymbol = symbols.includes(typed);
      const isBlank = !isSymbol && ['', '.', '0'].includes(typed);
      input.value = kept = isSymbol ? typed : isBlank ? '' : kept;
      if (!isSymbol && !isBlank) return input.select();
      onChange(text(), false);
      const mayGoOn = isWide && isSymbol && /** @type {InputEvent} */ (event).data !== ' ';
      if (/** @type {InputEvent} */ (event).data && !mayGoOn) moveFrom(place, 1);
    };
    input.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side, Backspace: input.value ? 0 : -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = moveFrom(place, step);
      if (event.key !== 'Backspace' || !next || !isEditable) return;
      next.value = '';
      next.dispatchEvent(new InputEvent('input'));
    };
    input.onpaste = (event) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.trim().length <= 2) return;
      event.preventDefault();
      onChange(pasted, true);
    };
  }
}
