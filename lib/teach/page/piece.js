// The picture of one piece of a packing.
import { shape } from './draw.js';
import { areaOf, boxOf, cornersOf } from './lattice.js';

/** @param {number} piece @param {number} [lightness] */
export function pieceFill(piece, lightness = 72) {
  return `fill: hsl(${(piece * 137.5) % 360} 65% ${lightness}%)`;
}

/**
 * The last layer, row and column of some cells, each plus one.
 * @param {number[][]} cells
 */
export function extentOf(cells) {
  return [0, 1, 2].map((axis) => cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 1));
}

/**
 * The layers of a solid piece recede upwards and to the right, and its squares become cubes. Balls
 * are seen from above.
 * @param {Element} parent @param {import('./data.js').Lattice} lattice @param {number[][]} cells
 * @param {number} piece @param {(cell: number) => number} shadeOf from 0 to 1
 */
export function drawPiece(parent, lattice, cells, piece, shadeOf = () => 0) {
  const depth = extentOf(cells)[0] > 1 && !lattice.isRound ? 0.4 : 0;
  const outlines = cells.map((cell) => cornersOf(lattice, cell).map(([x, y]) => [x + cell[0] * depth, y - cell[0] * depth]));
  const [left, top, width, height] = boxOf(outlines.flat().flatMap(([x, y]) => [[x, y], [x + depth, y - depth]]));
  const room = Math.max(width, height, 4) + 0.2;
  const svg = shape(parent, 'svg', { viewBox: `${left + (width - room) / 2} ${top + (height - room) / 2} ${room} ${room}` });
  const backToFront = [...cells.keys()].sort((a, b) =>
    (cells[b][0] - cells[a][0]) * (lattice.isRound ? -1 : 1) || cells[b][1] - cells[a][1] || cells[a][2] - cells[b][2]);
  for (const cell of backToFront) {
    const corners = outlines[cell];
    // The sides that face up or right can be seen. The corners go clockwise.
    corners.forEach(([x, y], at) => {
      const [nextX, nextY] = corners[(at + 1) % corners.length];
      if (depth === 0 || nextX - x + nextY - y <= 0) return;
      const side = [[x, y], [nextX, nextY], [nextX + depth, nextY - depth], [x + depth, y - depth]];
      shape(svg, 'path', { d: areaOf(lattice, side), style: pieceFill(piece, nextY > y ? 58 : 84) });
    });
    shape(svg, 'path', { d: areaOf(lattice, corners), style: pieceFill(piece, 72 - 24 * shadeOf(cell)) });
  }
}
