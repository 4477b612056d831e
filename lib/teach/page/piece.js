// The picture of one piece of a packing.
import { shape } from './draw.js';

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
 * A flat piece is squares. A solid one is cubes, whose layers recede upwards and to the right.
 * @param {Element} parent @param {number[][]} cells @param {number} piece
 */
export function drawPiece(parent, cells, piece) {
  const [layers, rows, columns] = extentOf(cells);
  const depth = layers > 1 ? 0.4 : 0;
  const [width, height] = [columns + layers * depth, rows + layers * depth];
  const room = Math.max(width, height, 4) + 0.2;
  const svg = shape(parent, 'svg', { viewBox: `${(width - room) / 2} ${(height - room) / 2} ${room} ${room}` });
  const backToFront = [...cells].sort((a, b) => b[0] - a[0] || b[1] - a[1] || a[2] - b[2]);
  for (const [layer, row, column] of backToFront) {
    const corner = `M${column + layer * depth} ${row + (layers - layer) * depth}`;
    shape(svg, 'path', { d: `${corner}h1v1h-1z`, style: pieceFill(piece) });
    if (depth === 0) continue;
    shape(svg, 'path', { d: `${corner}l${depth} ${-depth}h1l${-depth} ${depth}z`, style: pieceFill(piece, 84) });
    shape(svg, 'path', { d: `${corner}m1 0l${depth} ${-depth}v1l${-depth} ${depth}z`, style: pieceFill(piece, 58) });
  }
}
