// The 0/1 matrix: the options go down, and the items across. A big one can be zoomed, and then scrolls.
import { isOrdinary, lesson } from './data.js';
import { NOTHING, add, byId, freshStage, rem } from './draw.js';
import { cutName, itemNote } from './words.js';

const COLOUR_NAMES = ['card', 'ink', 'soft', 'line', 'shade', 'taken', 'taken-wash', 'now', 'now-wash', 'pointed', 'pointed-wash'];

/**
 * Where the entries lie. Options and items get names only if there is room.
 * @param {HTMLElement} scroller @param {boolean} isZoomed
 */
function matrixLayout({ clientWidth: width, clientHeight: height, scrollLeft, scrollTop }, isZoomed) {
  const [columns, rows, unit] = [lesson.items.length, lesson.options.length, rem()];
  const widestName = Math.min(10 * unit, width / 3);
  const namesColumns = isZoomed || (width - widestName) / columns >= 1.6 * unit;
  const hasNotes = namesColumns && !lesson.items.every(isOrdinary);
  const top = unit * ((lesson.groups.length > 0 ? 1.4 : 0) + (namesColumns ? 1.5 : 0.3) + (hasNotes ? 1 : 0));
  const tall = Math.max(Math.min((height - top) / rows, 2.2 * unit), isZoomed ? 1.3 * unit : 0);
  const namesRows = tall >= 0.8 * unit;
  const labels = namesRows ? widestName : 0.3 * unit;
  const wide = Math.max(Math.min((width - labels) / columns, 6 * unit), isZoomed ? 3.2 * unit : 0);
  const left = labels + Math.max(width - labels - wide * columns, 0) / 2.5;
  return {
    width, height, unit, left, top, wide, tall, namesColumns, namesRows, hasNotes,
    right: left + wide * columns,
    bottom: top + tall * rows,
    x: (/** @type {number} */ item) => left + (item + 0.5) * wide - scrollLeft,
    y: (/** @type {number} */ option) => top + (option + 0.5) * tall - scrollTop,
    itemAt: (/** @type {number} */ x) => Math.floor((x - left + scrollLeft) / wide),
    optionAt: (/** @type {number} */ y) => Math.floor((y - top + scrollTop) / tall),
  };
}

/** @typedef {ReturnType<typeof matrixLayout>} MatrixLayout */

/**
 * What lies at a point. Where several options share a line of pixels, the one with the nearest entry wins.
 * @param {MatrixLayout} layout @param {number} atX @param {number} atY @returns {import('./draw.js').Target}
 */
function matrixTarget({ left, top, tall, x, itemAt, optionAt }, atX, atY) {
  const item = atX < left ? -1 : itemAt(atX);
  if (item >= lesson.items.length) return NOTHING;
  if (atY < top) return { item, option: -1 };
  const reach = tall < 2 ? 1 : 0;
  const last = Math.min(optionAt(atY + reach), lesson.options.length - 1);
  let [option, least] = [-1, Infinity];
  for (let other = Math.max(optionAt(atY - reach), 0); other <= last; ++other) {
    const distance = lesson.options[other].items.reduce((best, own) => Math.min(best, Math.abs(x(own) - atX)), 1e9);
    if (distance < least) [option, least] = [other, distance];
  }
  return option < 0 ? NOTHING : { item: lesson.options[option].items.includes(item) ? item : -1, option };
}

/**
 * Clears a canvas, and gives the means to draw on it.
 * @param {HTMLCanvasElement} canvas @param {MatrixLayout} layout
 */
function brushFor(canvas, { width, height, unit, tall }) {
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textBaseline = 'middle';
  pen.lineWidth = 2;
  const style = getComputedStyle(canvas);
  const colours = Object.fromEntries(COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  const font = Math.min(unit, Math.max(0.7 * tall, 0.85 * unit));
  return {
    /** @param {string} colour @param {number} x of its centre @param {number} y @param {number} w @param {number} h */
    block(colour, x, y, w, h) {
      pen.fillStyle = colours[colour];
      pen.fillRect(x - w / 2, y - h / 2, w, h);
    },
    /** @param {string} colour @param {number} x @param {number} y @param {number} w @param {number} h */
    frame(colour, x, y, w, h) {
      pen.strokeStyle = colours[colour];
      pen.strokeRect(x - w / 2, y - h / 2, w, h);
    },
    /**
     * @param {string} colour @param {string} text @param {number} x @param {number} y @param {number} widest
     * @param {CanvasTextAlign} align
     */
    write(colour, text, x, y, widest, align = 'center', scale = 1) {
      Object.assign(pen, { fillStyle: colours[colour], textAlign: align, font: `${scale * font}px system-ui, sans-serif` });
      pen.fillText(text, x, y, widest);
    },
  };
}

/** @typedef {ReturnType<typeof brushFor>} Brush */

/**
 * The numbers from one to another, as far as they are places in the array.
 * @param {unknown[]} array @param {number} first @param {number} last
 */
function placesIn(array, first, last) {
  const start = Math.max(first, 0);
  return Array.from({ length: Math.min(last + 1, array.length) - start }, (_, i) => start + i);
}

/** @param {Brush} brush @param {MatrixLayout} layout @param {import('./draw.js').Frame} frame */
function drawEntries({ block, frame, write }, layout, { replay, now, pointed }) {
  const { height, left, top, right, bottom, wide, tall, namesColumns, namesRows, x, y, optionAt } = layout;
  /** @param {string} colour @param {number} item @param {number} least */
  const column = (colour, item, least) => block(colour, x(item), (top + bottom) / 2, Math.max(wide + 0.5, least), bottom - top);
  /** @param {string} colour @param {number} option @param {number} least */
  const row = (colour, option, least) => block(colour, (left + right) / 2, y(option), right - left, Math.max(tall, least));

  replay.covered.forEach((isCovered, item) => isCovered && column('shade', item, 0));
  if (namesRows) for (const option of replay.taken.keys()) row('taken-wash', option, 0);
  const emphases = /** @type {const} */ ([['now', now], ['pointed', pointed]]);
  for (const [colour, { item, option }] of emphases) {
    if (item >= 0) column(`${colour}-wash`, item, 6);
    if (option >= 0) row(`${colour}-wash`, option, 6);
  }

  // Live entries are solid, taken ones are bigger, and the others are specks.
  const layer = (/** @type {number} */ option) => (replay.taken.has(option) ? 2 : Number(replay.isLive(option)));
  for (const option of placesIn(lesson.options, optionAt(top), optionAt(height)).sort((a, b) => layer(a) - layer(b))) {
    const { items, colours } = lesson.options[option];
    const dot = 1.5 + layer(option);
    items.forEach((item, place) => {
      if (namesRows && namesColumns) write(['soft', 'ink', 'taken'][layer(option)], colours?.[place] || '1', x(item), y(option), wide);
      else block(['line', 'ink', 'taken'][layer(option)], x(item), y(option), Math.max(dot, 0.7 * wide), Math.max(dot, 0.7 * tall));
    });
    if (namesRows && layer(option) === 0) block('soft', (left + right) / 2, y(option), right - left, 1);
  }

  for (const [colour, { item, option }] of emphases) {
    const size = /** @type {const} */ ([Math.max(wide - 4, 8), Math.max(tall - 2, 8)]);
    if (option >= 0) for (const entry of lesson.options[option].items) frame(colour, x(entry), y(option), ...size);
    else if (item >= 0) for (const listed of replay.optionsOf(item, 50)) frame(colour, x(item), y(listed), ...size);
  }
}

/**
 * The names lie over the entries that have scrolled under them.
 * @param {Brush} brush @param {MatrixLayout} layout @param {import('./replay.js').Replay} replay
 */
function drawNames({ block, write }, layout, replay) {
  const { width, height, unit, left, top, bottom, wide, namesColumns, namesRows, hasNotes, x, y, itemAt, optionAt } = layout;
  if (namesRows) {
    block('card', left / 2, height / 2, left, height);
    for (const option of placesIn(lesson.options, optionAt(top), optionAt(height))) {
      const name = cutName(lesson.options[option].text, option, Math.floor(left / (0.55 * unit)));
      const [colour, tick] = replay.taken.has(option) ? ['taken', '✓ '] : [replay.isLive(option) ? 'ink' : 'soft', ''];
      write(colour, tick + name, left - 0.5 * unit, y(option), left - 0.5 * unit, 'right');
    }
  }
  block('card', width / 2, top / 2, width, top);
  let first = 0;
  for (const { name, size } of lesson.groups) {
    const [from, to] = [Math.max(x(first - 0.5), left), Math.min(x(first + size - 0.5), width)];
    if (x(first) >= left) block('soft', from, bottom / 2, 1, bottom);
    if (to - from > 2.5 * unit) write('ink', to - from > 9 * unit ? `${name} (${size})` : name, (from + to) / 2, 0.7 * unit, to - from - 4);
    first += size;
  }
  if (!namesColumns) return;
  const baseline = top - (hasNotes ? 1.7 : 0.7) * unit;
  for (const item of placesIn(lesson.items, itemAt(left + wide / 2), itemAt(width))) {
    const name = cutName(lesson.items[item].name, item, Math.floor(wide / (0.45 * unit)));
    write(replay.covered[item] ? 'soft' : 'ink', name, x(item), baseline, wide - 2);
    write('soft', itemNote(replay, item), x(item), baseline + unit, wide - 2, 'center', 0.8);
  }
}

/** @param {import('./draw.js').Point} point @returns {import('./draw.js').View} */
export function matrixView(point) {
  const stage = freshStage('matrix', ['options go down, items across', 'shaded: covered', 'faint: ruled out']);
  const scroller = add(stage, 'div', { className: 'scroller' });
  const whole = add(scroller, 'div');
  const canvas = add(whole, 'canvas', { ariaLabel: 'The 0/1 matrix' });
  const zoom = /** @type {HTMLInputElement} */ (byId('zoom'));
  /** @type {import('./draw.js').Frame} */
  let latest;

  function redraw() {
    const layout = matrixLayout(scroller, zoom.checked);
    const brush = brushFor(canvas, layout);
    drawEntries(brush, layout, latest);
    drawNames(brush, layout, latest.replay);
  }

  /** Makes room for the whole matrix, and scrolls to what is happening. */
  function follow() {
    scroller.style.overflow = zoom.checked ? 'scroll' : 'hidden';
    const { width, height, left, top, right, bottom, x, y } = matrixLayout(scroller, zoom.checked);
    Object.assign(whole.style, { width: `${Math.max(right, width)}px`, height: `${Math.max(bottom, height)}px` });
    if (!zoom.checked) return scroller.scrollTo(0, 0);
    const { now, replay } = latest;
    const item = now.item >= 0 ? now.item : lesson.options[now.option]?.items[0] ?? -1;
    const option = now.option >= 0 || item < 0 ? now.option : replay.optionsOf(item, 1)[0] ?? -1;
    if (item >= 0 && (x(item) < left || x(item) > width)) scroller.scrollLeft += x(item) - (left + width) / 2;
    if (option >= 0 && (y(option) < top || y(option) > height)) scroller.scrollTop += y(option) - (top + height) / 2;
  }

  canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY }) =>
    point(matrixTarget(matrixLayout(scroller, zoom.checked), offsetX, offsetY));
  scroller.onscroll = redraw;
  zoom.checked = false;
  zoom.onchange = () => {
    follow();
    redraw();
  };

  let shownAt = -1;
  return (frame) => {
    latest = frame;
    if (!zoom.checked || shownAt !== frame.replay.position) follow();
    shownAt = frame.replay.position;
    redraw();
  };
}
