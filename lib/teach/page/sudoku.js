// The puzzle view of a Sudoku: digits, and the candidates that are still live.
import { lesson } from './data.js';
import { byId, emphasis, shape, standsFor, touchesItem, touchesOption, update, walls } from './draw.js';

/** @param {import('./data.js').SudokuPicture} picture @returns {import('./draw.js').View} */
export function sudokuView({ side, symbols, places: numbers, regions, digits, clues, margin }) {
  const size = 450 / side;
  const across = Math.ceil(Math.sqrt(symbols.length));
  const [corner, extent] = [-margin * size, 450 + 2 * margin * size];
  const svg = shape(byId('puzzle'), 'svg', { viewBox: `${corner - 3} ${corner - 3} ${extent + 6} ${extent + 6}` });
  byId('puzzle-key').textContent = 'bold: given · underlined: guessed · small: candidates';

  const places = numbers.map((number) => [number % side, Math.floor(number / side)]);
  const cells = places.map(([x, y], cell) => {
    const group = shape(svg, 'g', { transform: `translate(${x * size} ${y * size})`, ...standsFor(cell, -1) });
    shape(group, 'rect', { width: size, height: size });
    return { group, digit: shape(group, 'text', { x: size / 2, y: size / 2, 'font-size': 0.62 * size }) };
  });
  if (clues) {
    const href = `data:image/svg+xml,${encodeURIComponent(clues)}`;
    shape(svg, 'image', { class: 'clues', href, x: corner, y: corner, width: extent, height: extent });
  }
  const candidates = digits.map((digit, option) => {
    const [cell] = lesson.options[option].items;
    const at = (/** @type {number} */ place) => size * (0.06 + (0.88 * (place + 0.5)) / across);
    const attributes = { x: at(digit % across), y: at(Math.floor(digit / across)), 'font-size': (0.82 * size) / across };
    return { cell, symbol: symbols[digit], text: shape(cells[cell].group, 'text', { ...attributes, ...standsFor(-1, option) }) };
  });
  shape(svg, 'path', { class: 'wall', d: walls(places, (cell) => regions[cell], size) });

  // A house's digit concerns each of its cells, whether or not the digit is still possible there.
  const cellsOf = lesson.items.map(() => /** @type {Set<number>} */ (new Set()));
  for (const { items } of lesson.options.slice(0, digits.length)) for (const item of items) cellsOf[item].add(items[0]);

  return (frame) => {
    const { taken, hidden } = frame.replay;
    const filled = new Map([...taken.keys()].filter((option) => option < digits.length).map((option) => [candidates[option].cell, option]));
    cells.forEach(({ group, digit }, cell) => {
      const option = filled.get(cell);
      update(group, emphasis(frame, (target) => (target.option >= 0 ? touchesItem(target, cell)
        : target.item === cell || (target.item >= 0 && cellsOf[target.item].has(cell)))));
      if (option === undefined) update(digit, 'digit', '');
      else update(digit, `digit ${taken.get(option)}`, candidates[option].symbol);
    });
    candidates.forEach(({ cell, symbol, text }, option) => {
      const marks = emphasis(frame, (target) => touchesOption(target, option));
      const isShown = !filled.has(cell) && (!hidden[option] || marks !== '');
      update(text, `candidate${marks}${hidden[option] ? ' struck' : ''}`, isShown ? symbol : '');
    });
  };
}
