// The puzzle view of a packing: the pieces so far, how many placements each open cell has, and a
// tray with the pieces.
import { lesson } from './data.js';
import { add, emphasis, freshStage, shape, standsFor, touchesItem, update } from './draw.js';
import { areaOf, boxOf, cornersOf, middleOf, outlineOf, shadeOf, cellSpot } from './lattice.js';
import { drawPiece, extentOf, pieceFill } from './piece.js';
import { itemNote } from './words.js';

/**
 * How many layers to put side by side, so that their cells are as big as can be.
 * @param {number} layers @param {number} across the room for one @param {number} down @param {DOMRect} box
 */
function layersAbreast(layers, across, down, { width, height }) {
  const cellSize = (/** @type {number} */ abreast) =>
    Math.min(width / (abreast * across), height / (Math.ceil(layers / abreast) * down));
  let best = 1;
  for (let abreast = 2; abreast <= layers; ++abreast) if (cellSize(abreast) > cellSize(best)) best = abreast;
  return best;
}

/** @param {HTMLElement} parent @param {import('./data.js').BoardPicture} picture @returns {import('./draw.js').View} */
function trayView(parent, { lattice, letters, colours, shapes, shapeColours }) {
  const tray = add(parent, 'div', { className: 'tray' });
  const spares = shapes.map((cells, piece) => {
    const box = add(tray, 'div');
    Object.assign(box.dataset, { item: piece, option: -1 });
    drawPiece(box, lattice, cells, piece, (cell) => shadeOf(colours, shapeColours[piece][cell]));
    return { box, caption: add(box, 'span') };
  });
  return (frame) => spares.forEach(({ box, caption }, piece) => {
    const isUsedUp = frame.replay.uses[piece] >= lesson.items[piece].most;
    update(box, `spare${isUsedUp ? ' used' : ''}${emphasis(frame, (target) => touchesItem(target, piece))}`);
    update(caption, '', `${letters[piece]} ${itemNote(frame.replay, piece)}`.trim());
  });
}

/**
 * The numbers of a layer's rows and columns, each just before its first cell.
 * @param {import('./data.js').BoardPicture} picture @param {number} layer
 */
function rulerOf({ lattice, cells }, layer) {
  /** @type {Map<string, number[]>} */
  const spots = new Map();
  const own = cells.filter((cell) => cell[0] === layer);
  const isAtEdge = lattice.axes[1][0] === 0;
  for (const [, row, column] of own) {
    const left = isAtEdge ? -0.82 : column - 0.5 - 0.5 * lattice.corners.length;
    if (!spots.has(`r${row + 1}`)) spots.set(`r${row + 1}`, cellSpot(lattice, [layer, row, left]));
    // On a slant, a lower one would stand among the numbers of the rows.
    if (!isAtEdge && row !== own[0][1]) continue;
    const [x, y] = cellSpot(lattice, [layer, isAtEdge ? 0 : row, column]);
    spots.set(`c${column + 1}`, [x, y - 0.85]);
  }
  return [...spots];
}

/** @param {import('./data.js').BoardPicture} picture @returns {import('./draw.js').View} */
export function boardView(picture) {
  const { lattice, letters, cells, colours } = picture;
  const [layers] = extentOf(cells);
  const stage = freshStage('puzzle', [layers > 1 ? 'r2c3l1: row 2, column 3, layer 1' : 'r2c3: row 2, column 3',
    'numbers: the ways left to cover a cell', 'faint pieces: used']);
  const box = add(stage, 'div', { className: 'packing' });
  const svg = shape(box, 'svg', { class: 'board' });
  const drawTray = trayView(box, picture);
  const size = 50;
  const rulers = Array.from({ length: layers }, (_, layer) => rulerOf(picture, layer));
  const [left, top, width, height] = boxOf([...cells.flatMap((cell) => cornersOf(lattice, cell)), ...rulers.flat().map(([, spot]) => spot)]);
  const [across, down, edge] = [width + 0.4, height + 0.3, 0.25];
  const shades = cells.map((_, cell) => shadeOf(colours, colours[cell]));

  return (frame) => {
    drawTray(frame);
    const abreast = layersAbreast(layers, across, down, svg.getBoundingClientRect());
    const placed = (/** @type {number} */ layer, /** @type {number[]} */ [x, y]) =>
      [(x - left + edge + (layer % abreast) * across) * size, (y - top + edge + Math.floor(layer / abreast) * down) * size];
    const outlines = cells.map((cell) => cornersOf(lattice, cell).map((corner) => placed(cell[0], corner)));
    svg.setAttribute('viewBox', `0 0 ${abreast * across * size} ${(Math.ceil(layers / abreast) * down + 0.1) * size}`);
    svg.replaceChildren();
    rulers.forEach((ruler, layer) => {
      const group = shape(svg, 'g', { class: 'ruler', 'font-size': 15 });
      for (const [text, spot] of ruler) shape(group, 'text', { x: placed(layer, spot)[0], y: placed(layer, spot)[1] }, text);
      const [x, y] = placed(layer, [left, top]);
      if (layers > 1) shape(svg, 'text', { x, y, 'font-size': 15, 'font-weight': 700 }, `l${layer + 1}`);
    });

    const owners = cells.map(() => -1);
    for (const option of frame.replay.taken.keys()) {
      for (const item of lesson.options[option].items.slice(1)) owners[item - letters.length] = option;
    }
    const live = frame.replay.liveOptions();
    outlines.forEach((corners, cell) => {
      const [item, option] = [letters.length + cell, owners[cell]];
      const piece = option < 0 ? -1 : lesson.options[option].items[0];
      const marks = emphasis(frame, (target) => touchesItem(target, item) || (piece >= 0 && target.option < 0 && target.item === piece));
      const group = shape(svg, 'g', { class: (option < 0 ? '' : 'piece') + marks, ...standsFor(item, option) });
      const [d, [x, y]] = [areaOf(lattice, corners), middleOf(corners)];
      shape(group, 'path', { class: 'area', d, style: option < 0 ? '' : pieceFill(piece) });
      if (shades[cell] > 0) shape(group, 'path', { d, 'fill-opacity': 0.25 * shades[cell] });
      if (option < 0) shape(group, 'text', { x, y, class: 'tally', 'font-size': 17 }, `${live[item].length}`);
      else shape(group, 'text', { x, y, 'font-size': 24 }, letters[piece]);
    });
    shape(svg, 'path', { class: 'wall', d: outlineOf(outlines, (cell) => owners[cell]) });
    for (const [name, target] of /** @type {const} */ ([['now', frame.now], ['lit', frame.pointed]])) {
      const touched = outlines.filter((_, cell) => touchesItem(target, letters.length + cell));
      shape(svg, 'path', { class: `outline ${name}`, d: outlineOf(touched, () => 0) });
    }
  };
}
