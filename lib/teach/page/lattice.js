// Where the cells of a packing are drawn, on any lattice.

/** @typedef {import('./data.js').Lattice} Lattice */

/**
 * The x and y of a cell's own spot, which may be at fractions of a row or column.
 * @param {Lattice} lattice @param {number[]} cell
 */
export function cellSpot({ axes }, cell) {
  return [0, 1].map((way) => cell.reduce((sum, steps, axis) => sum + steps * axes[axis][way], 0));
}

/** @param {Lattice} lattice @param {number[]} cell */
export function cornersOf(lattice, cell) {
  const [x, y] = cellSpot(lattice, cell);
  return lattice.corners[cell[2] % lattice.corners.length].map(([across, down]) => [x + across, y + down]);
}

/** @param {number[][]} corners */
export function middleOf(corners) {
  return [0, 1].map((way) => corners.reduce((sum, corner) => sum + corner[way], 0) / corners.length);
}

/**
 * The left, top, width and height of some points.
 * @param {number[][]} points
 */
export function boxOf(points) {
  const end = (/** @type {(a: number, b: number) => number} */ pick, /** @type {number} */ way) =>
    points.reduce((best, point) => pick(best, point[way]), points[0]?.[way] ?? 0);
  const [left, top] = [end(Math.min, 0), end(Math.min, 1)];
  return [left, top, end(Math.max, 0) - left, end(Math.max, 1) - top];
}

// Corners that should be equal differ a little, so rounding is kept away from halves.
const textOf = (/** @type {number[]} */ point) => point.map((at) => Math.round(at * 100 + 0.01) / 100).join(' ');

/**
 * The path of a cell with these corners; or for a ball, of the circle within them.
 * @param {Lattice} lattice @param {number[][]} corners
 */
export function areaOf({ isRound }, corners) {
  if (!isRound) return `M${corners.map(textOf).join('L')}z`;
  const [left, , width] = boxOf(corners);
  const arc = (/** @type {number} */ way) => `a${width / 2} ${width / 2} 0 0 0 ${way * width} 0`;
  return `M${left} ${middleOf(corners)[1]}${arc(1)}${arc(-1)}z`;
}

/**
 * The outlines of the regions that some cells make, as a path.
 * @param {number[][][]} cells the corners of each @param {(cell: number) => number} regionOf
 */
export function outlineOf(cells, regionOf) {
  /** @type {Set<string>} */
  const edges = new Set();
  cells.forEach((corners, cell) => corners.forEach((corner, at) => {
    const [from, to] = [textOf(corner), textOf(corners[(at + 1) % corners.length])];
    if (!edges.delete(`${regionOf(cell)}:M${to}L${from}`)) edges.add(`${regionOf(cell)}:M${from}L${to}`);
  }));
  return [...edges].map((edge) => edge.split(':')[1]).join('');
}

/**
 * How dark a colour is shown, from 0 to 1: the earlier its letter, the darker.
 * @param {string} colours all that there are @param {string | undefined} colour
 */
export function shadeOf(colours, colour) {
  const letters = [...new Set(colours.replaceAll(' ', ''))].sort().reverse();
  return Math.max(letters.indexOf(colour ?? ''), 0) / Math.max(letters.length - 1, 1);
}
