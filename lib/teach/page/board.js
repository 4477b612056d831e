// The puzzle view of a packing: the pieces so far, and how many placements each open cell has.
import { lesson } from './data.js';
import { byId, emphasis, shape, standsFor, touchesItem, walls } from './draw.js';

/** @param {import('./data.js').BoardPicture} picture @returns {import('./draw.js').View} */
export function boardView({ letters, cells }) {
  const size = 50;
  const extent = (/** @type {number} */ axis) => cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 1);
  const [layers, rows, columns] = [0, 1, 2].map(extent);
  const abreast = Math.max(1, Math.min(layers, Math.round(Math.sqrt((layers * rows) / columns))));
  const places = cells.map(([layer, row, column]) => [
    (layer % abreast) * (columns + 0.5) + column,
    Math.floor(layer / abreast) * (rows + 0.5) + row,
  ]);
  const [width, height] = [abreast * (columns + 0.5) - 0.5, Math.ceil(layers / abreast) * (rows + 0.5) - 0.5];
  // The pieces wait in a tray below the board.
  const perRow = Math.max(Math.floor(width), 6);
  const [wholeWidth, wholeHeight] = [Math.max(width, perRow), height + 0.5 + Math.ceil(letters.length / perRow)];
  const svg = shape(byId('puzzle'), 'svg', { viewBox: `-4 -4 ${wholeWidth * size + 8} ${wholeHeight * size + 8}` });
  const fillOf = (/** @type {number} */ piece) => `fill: hsl(${(piece * 137.5) % 360} 65% 72%)`;
  byId('puzzle-key').textContent = 'numbers: the ways left to cover a cell';

  return (frame) => {
    const owners = cells.map(() => -1);
    for (const option of frame.replay.taken.keys()) {
      for (const item of lesson.options[option].items.slice(1)) owners[item - letters.length] = option;
    }
    svg.replaceChildren();
    places.forEach(([x, y], cell) => {
      const [item, option] = [letters.length + cell, owners[cell]];
      const piece = option < 0 ? -1 : lesson.options[option].items[0];
      const marks = emphasis(frame, (target) => touchesItem(target, item) || (piece >= 0 && target.item === piece));
      const group = shape(svg, 'g', {
        class: (option < 0 ? '' : 'piece') + marks,
        transform: `translate(${x * size} ${y * size})`,
        ...standsFor(item, option),
      });
      const fill = option < 0 ? '' : fillOf(piece);
      shape(group, 'rect', { width: size, height: size, style: fill });
      const middle = { x: size / 2, y: size / 2 };
      if (option < 0) shape(group, 'text', { ...middle, class: 'tally', 'font-size': 17 }, `${frame.replay.lengths[item]}`);
      else shape(group, 'text', { ...middle, 'font-size': 24 }, letters[piece]);
    });
    shape(svg, 'path', { class: 'wall', d: walls(places, (cell) => owners[cell], size) });
    [...letters].forEach((letter, piece) => {
      const group = shape(svg, 'g', {
        class: `spare${emphasis(frame, (target) => touchesItem(target, piece))}`,
        transform: `translate(${(piece % perRow) * size} ${(height + 0.5 + Math.floor(piece / perRow)) * size})`,
        opacity: frame.replay.covered[piece] ? 0.25 : 1,
        ...standsFor(piece, -1),
      });
      shape(group, 'rect', { x: 5, y: 5, width: size - 10, height: size - 10, rx: 8, style: fillOf(piece) });
      shape(group, 'text', { x: size / 2, y: size / 2, 'font-size': 22 }, letter);
    });
  };
}
