// The 0/1 matrix: a row for each option and a column for each item.
import { lesson } from './data.js';
import { NOTHING, byId, freshCanvas, rem, shortened } from './draw.js';

/**
 * Where the cells lie. Rows and columns get names only if there is room.
 * @param {number} width @param {number} height
 */
function matrixLayout(width, height) {
  const [columns, rows, unit] = [lesson.items.length, lesson.options.length, rem()];
  const namesColumns = (width - 10 * unit) / columns >= 1.6 * unit;
  const top = unit * ((lesson.groups.length > 0 ? 1.4 : 0) + (namesColumns ? 1.5 : 0.3));
  const tall = Math.min((height - top) / rows, 2.2 * unit);
  const namesRows = tall >= 0.8 * unit;
  const labels = namesRows ? 10 * unit : 0.8 * unit;
  const wide = Math.min((width - labels) / columns, 5 * unit);
  return { unit, top, tall, wide, namesColumns, namesRows, left: labels + (width - labels - wide * columns) / 2.5 };
}

/** @param {import('./draw.js').Point} point @returns {import('./draw.js').View} */
export function matrixView(point) {
  const canvas = byId('matrix');
  canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
    const { left, top, wide, tall } = matrixLayout(canvas.clientWidth, canvas.clientHeight);
    const [column, row] = [Math.floor((offsetX - left) / wide), Math.floor((offsetY - top) / tall)];
    if (row >= lesson.options.length || column >= lesson.items.length) point(NOTHING);
    else if (row < 0) point({ item: Math.max(column, -1), option: -1 });
    else point({ item: lesson.options[row].items.includes(column) ? column : -1, option: row });
  });

  return ({ replay, now, pointed }) => {
    const { pen, width, height, colours } = freshCanvas(canvas);
    const { unit, left, top, wide, tall, namesColumns, namesRows } = matrixLayout(width, height);
    const [right, bottom] = [left + wide * lesson.items.length, top + tall * lesson.options.length];
    const x = (/** @type {number} */ item) => left + (item + 0.5) * wide;
    const y = (/** @type {number} */ option) => top + (option + 0.5) * tall;
    /** @param {string} colour @param {number} centreX @param {number} centreY @param {number} w @param {number} h */
    const block = (colour, centreX, centreY, w, h) => {
      pen.fillStyle = colours[colour];
      pen.fillRect(centreX - w / 2, centreY - h / 2, w, h);
    };
    /** @param {string} colour @param {number} item @param {number} least */
    const column = (colour, item, least) => block(colour, x(item), (top + bottom) / 2, Math.max(wide + 0.5, least), bottom - top);
    /** @param {string} colour @param {number} option @param {number} least */
    const row = (colour, option, least) => block(colour, (left + right) / 2, y(option), right - left, Math.max(tall, least));
    /** @param {string} colour @param {string} text @param {number} atX @param {number} atY @param {CanvasTextAlign} align */
    const write = (colour, text, atX, atY, align = 'center') => {
      pen.fillStyle = colours[colour];
      pen.textAlign = align;
      pen.fillText(text, atX, atY);
    };
    pen.font = `${Math.min(unit, Math.max(0.9 * tall, 0.85 * unit))}px system-ui, sans-serif`;

    replay.covered.forEach((isCovered, item) => isCovered && column('shade', item, 0));
    if (namesRows) for (const option of replay.taken.keys()) row('taken-wash', option, 0);
    const emphases = /** @type {const} */ ([['now', now], ['pointed', pointed]]);
    for (const [colour, { item, option }] of emphases) {
      if (item >= 0) column(`${colour}-wash`, item, 6);
      if (option >= 0) row(`${colour}-wash`, option, 6);
    }

    let first = 0;
    for (const { name, size } of lesson.groups) {
      block('soft', left + first * wide, bottom / 2, 1, bottom);
      write('ink', shortened(`${name} (${size})`, Math.floor((size * wide) / (0.5 * unit)) + 1), x(first + (size - 1) / 2), 0.7 * unit);
      first += size;
    }
    if (namesColumns) {
      lesson.items.forEach(({ name }, item) => {
        write(replay.covered[item] ? 'soft' : 'ink', shortened(name, Math.max(2, Math.floor(wide / (0.55 * unit)))), x(item), top - 0.7 * unit);
        if (replay.covered[item]) block('soft', x(item), top - 0.7 * unit, 0.6 * wide, 1);
      });
    }

    // Live entries are solid, taken ones are bigger, and hidden ones are specks.
    const layer = (/** @type {number} */ option) => (replay.taken.has(option) ? 2 : 1 - replay.hidden[option]);
    [...lesson.options.keys()].sort((a, b) => layer(a) - layer(b)).forEach((option) => {
      const { text, items, colours: entryColours } = lesson.options[option];
      const [isTaken, isHidden] = [replay.taken.has(option), replay.hidden[option]];
      const colour = isTaken ? 'taken' : isHidden ? 'line' : 'ink';
      const dot = isTaken ? 3.5 : isHidden ? 1.5 : 2.5;
      if (namesRows) write(isHidden && !isTaken ? 'soft' : colour, (isTaken ? '✓ ' : '') + shortened(text, 17), left - 0.5 * unit, y(option), 'right');
      items.forEach((item, place) => {
        if (namesRows && namesColumns) write(colour === 'line' ? 'soft' : colour, shortened(entryColours?.[place] || '1', 5), x(item), y(option));
        else block(colour, x(item), y(option), Math.max(dot, 0.7 * wide), Math.max(dot, 0.7 * tall));
      });
      if (namesRows && isHidden && !isTaken) block('soft', (left + right) / 2, y(option), right - left, 1);
    });

    for (const [colour, { item, option }] of emphases) {
      pen.strokeStyle = colours[colour];
      pen.lineWidth = 2;
      const ring = (/** @type {number} */ atX, /** @type {number} */ atY) => {
        const [w, h] = [Math.max(wide - 4, 8), Math.max(tall - 2, 8)];
        pen.strokeRect(atX - w / 2, atY - h / 2, w, h);
      };
      if (option >= 0) for (const entry of lesson.options[option].items) ring(x(entry), y(option));
      else if (item >= 0) for (const live of replay.optionsOf(item, 50)) ring(x(item), y(live));
    }
  };
}
