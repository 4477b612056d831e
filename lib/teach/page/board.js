// The puzzle view of a packing: the pieces so far, how many placements each open cell has, and a
// tray with the pieces.
import { lesson } from './data.js';
import { add, emphasis, freshStage, numberGrid, shape, standsFor, touchesItem, update, walls } from './draw.js';
import { drawPiece, extentOf, pieceFill } from './piece.js';
import { itemNote } from './words.js';

/**
 * How many layers to put side by side, so that their cells are as big as can be.
 * @param {number[]} extent @param {DOMRect} box
 */
function layersAbreast([layers, rows, columns], { width, height }) {
  const cellSize = (/** @type {number} */ abreast) =>
    Math.min(width / (abreast * (columns + 1)), height / (Math.ceil(layers / abreast) * (rows + 1)));
  let best = 1;
  for (let abreast = 2; abreast <= layers; ++abreast) if (cellSize(abreast) > cellSize(best)) best = abreast;
  return best;
}

/** @param {HTMLElement} parent @param {import('./data.js').BoardPicture} picture @returns {import('./draw.js').View} */
function trayView(parent, { letters, shapes }) {
  const tray = add(parent, 'div', { className: 'tray' });
  const spares = shapes.map((cells, piece) => {
    const box = add(tray, 'div');
    Object.assign(box.dataset, { item: piece, option: -1 });
    drawPiece(box, cells, piece);
    return { box, caption: add(box, 'span') };
  });
  return (frame) => spares.forEach(({ box, caption }, piece) => {
    const isUsedUp = frame.replay.uses[piece] >= lesson.items[piece].most;
    update(box, `spare${isUsedUp ? ' used' : ''}${emphasis(frame, (target) => touchesItem(target, piece))}`);
    update(caption, '', `${letters[piece]} ${itemNote(frame.replay, piece)}`.trim());
  });
}

/** @param {import('./data.js').BoardPicture} picture @returns {import('./draw.js').View} */
export function boardView(picture) {
  const { letters, cells } = picture;
  const extent = extentOf(cells);
  const [layers, rows, columns] = extent;
  const stage = freshStage('puzzle', [layers > 1 ? 'r2c3l1: row 2, column 3, layer 1' : 'r2c3: row 2, column 3',
    'numbers: the ways left to cover a cell', 'faint pieces: used']);
  const box = add(stage, 'div', { className: 'packing' });
  const svg = shape(box, 'svg', { class: 'board' });
  const drawTray = trayView(box, picture);
  const size = 50;

  return (frame) => {
    drawTray(frame);
    const abreast = layersAbreast(extent, svg.getBoundingClientRect());
    const cornerOf = (/** @type {number} */ layer) => [(layer % abreast) * (columns + 1), Math.floor(layer / abreast) * (rows + 1)];
    const spots = cells.map(([layer, row, column]) => [cornerOf(layer)[0] + column, cornerOf(layer)[1] + row]);
    const [width, height] = [abreast * (columns + 1), Math.ceil(layers / abreast) * (rows + 1)];
    svg.setAttribute('viewBox', `-28 -28 ${width * size - 18} ${height * size - 18}`);
    svg.replaceChildren();
    for (let layer = 0; layer < layers; ++layer) {
      const group = shape(svg, 'g', { transform: `translate(${cornerOf(layer).map((at) => at * size)})` });
      numberGrid(group, rows, columns, size, 16);
      if (layers > 1) shape(group, 'text', { x: -16, y: -16, 'font-size': 15, 'font-weight': 700 }, `l${layer + 1}`);
    }

    const owners = cells.map(() => -1);
    for (const option of frame.replay.taken.keys()) {
      for (const item of lesson.options[option].items.slice(1)) owners[item - letters.length] = option;
    }
    const live = frame.replay.liveOptions();
    spots.forEach(([x, y], cell) => {
      const [item, option] = [letters.length + cell, owners[cell]];
      const piece = option < 0 ? -1 : lesson.options[option].items[0];
      const marks = emphasis(frame, (target) => touchesItem(target, item) || (piece >= 0 && target.option < 0 && target.item === piece));
      const group = shape(svg, 'g', {
        class: (option < 0 ? '' : 'piece') + marks,
        transform: `translate(${x * size} ${y * size})`,
        ...standsFor(item, option),
      });
      shape(group, 'rect', { width: size, height: size, style: option < 0 ? '' : pieceFill(piece) });
      const middle = { x: size / 2, y: size / 2 };
      if (option < 0) shape(group, 'text', { ...middle, class: 'tally', 'font-size': 17 }, `${live[item].length}`);
      else shape(group, 'text', { ...middle, 'font-size': 24 }, letters[piece]);
    });
    shape(svg, 'path', { class: 'wall', d: walls(spots, (cell) => owners[cell], size) });
    for (const [name, target] of /** @type {const} */ ([['now', frame.now], ['lit', frame.pointed]])) {
      const touched = spots.filter((_, cell) => touchesItem(target, letters.length + cell));
      shape(svg, 'path', { class: `outline ${name}`, d: walls(touched, () => 0, size) });
    }
  };
}
