// The linked nodes around the present event, with their real pointers. Left and right never change
// within an option, so those are plain lines.
import { colourIn, lesson } from './data.js';
import { arrow, emphasis, fittedText, freshStage, rem, shape, standsFor, touchesOption } from './draw.js';
import { drawRing } from './ring.js';
import { cutName, itemNote } from './words.js';

/** A problem of up to this size is shown whole. */
const [MOST_COLUMNS, MOST_ROWS] = [8, 7];

/** @param {number[]} wanted @param {number} most the first so many different ones, in rising order */
function firstFew(wanted, most) {
  return [...new Set(wanted.filter((number) => number >= 0))].slice(0, most).sort((a, b) => a - b);
}

/**
 * The items and options to show: all if they fit.
 * @param {import('./draw.js').Frame} frame @param {number} columns for which there is room
 */
function neighbourhood({ replay, event, pointed, now: happening }, columns) {
  if (lesson.items.length <= MOST_COLUMNS && lesson.options.length <= MOST_ROWS) {
    return { items: [...lesson.items.keys()], options: [...lesson.options.keys()] };
  }
  if (lesson.items.length === 0) return { items: [], options: [] };
  // It follows what is pointed at in the other views, but must keep still under the pointer.
  const follows = !pointed.inLinks && (pointed.item >= 0 || pointed.option >= 0);
  const [now, kind] = follows ? [pointed, ''] : [happening, event?.kind ?? ''];
  const item = now.item >= 0 ? now.item : lesson.options[now.option]?.items[0] ?? replay.right[replay.root] % replay.root;
  const own = now.option >= 0 ? [now.option] : [];
  const around = own.flatMap((option) => [item, ...lesson.options[option].items].flatMap((other) => {
    const node = replay.node(option, other);
    return node < 0 ? [] : [replay.optionOf[replay.up[node]], replay.optionOf[replay.down[node]]];
  }));
  const isAboutNodes = /hide|link/.test(kind);
  const options = firstFew([...own, ...(isAboutNodes ? around : replay.optionsOf(item, MOST_ROWS))], MOST_ROWS - 2);
  const inRing = kind.endsWith('cover') ? [replay.left[item], replay.right[item]] : [];
  const others = [...own, ...(isAboutNodes ? [] : options)].flatMap((option) => lesson.options[option].items);
  // The last head of the ring is there to show the way back to the root.
  const wanted = [item, ...inRing, replay.left[replay.root], ...others].filter((other) => other !== replay.root);
  return { items: firstFew(wanted, columns), options };
}

/**
 * The pointers that the event has changed, as "node down" or "node up".
 * @param {import('./draw.js').Frame} frame
 */
function changedPointers({ replay, event }) {
  if (event?.kind !== 'unlink' && event?.kind !== 'relink') return [];
  const node = replay.node(event.option, event.item);
  return [`${replay.up[node]} down`, `${replay.down[node]} up`];
}

/**
 * Where the heads and the nodes lie. A head is the option -1.
 * @param {DOMRect} box @param {import('./draw.js').Frame} frame
 */
function linksLayout({ width, height }, frame) {
  const unit = rem();
  const [left, tail] = [Math.min(6.5 * unit, width / 4), 1.4 * unit];
  const { items, options } = neighbourhood(frame, Math.max(5, Math.min(7, Math.floor((width - left - tail) / (3.6 * unit)))));
  const hasNotes = items.some((item) => itemNote(frame.replay, item));
  const headRadius = (hasNotes ? 1.35 : 1) * unit;
  const top = 2.3 * unit + headRadius;
  const wide = Math.min((width - left - tail) / Math.max(items.length, 1), 8 * unit);
  const tall = Math.min((height - top - headRadius) / (options.length + 0.3), 3.4 * unit);
  const nodeRadius = Math.min(0.5 * unit, 0.22 * tall);
  return {
    unit, items, options, left, top, wide, tall, hasNotes,
    halfWidth: Math.min(0.36 * wide, 0.42 * left),
    x: (/** @type {number} */ item) => (item === frame.replay.root ? left / 2 : left + (items.indexOf(item) + 0.5) * wide),
    y: (/** @type {number} */ option) => top + (option < 0 ? 0 : headRadius - nodeRadius + (options.indexOf(option) + 1) * tall),
    radius: (/** @type {number} */ option) => (option < 0 ? headRadius : nodeRadius),
  };
}

/** @typedef {ReturnType<typeof linksLayout>} LinksLayout */

/**
 * Down pointers run on the left, and up pointers on the right.
 * @param {Element} parent @param {number} node @param {import('./draw.js').Frame} frame @param {LinksLayout} layout
 */
function drawUpAndDown(parent, node, frame, { unit, options, wide, tall, x, y, radius }) {
  const { replay } = frame;
  for (const [way, sign] of /** @type {const} */ ([['down', 1], ['up', -1]])) {
    const [from, to] = [replay.optionOf[node], replay.optionOf[replay[way][node]]];
    const wraps = way === 'down' ? to < 0 : from < 0;
    const isWhole = !wraps && (to < 0 || options.includes(to));
    const passesNode = isWhole && options.some((option) => (option - from) * (option - to) < 0 && replay.node(option, replay.itemOf[node]) >= 0);
    const [atX, startY] = [x(replay.itemOf[node]) - sign * Math.min(0.35 * unit, 0.1 * wide), y(from) + sign * radius(from)];
    const endY = isWhole ? y(to) - sign * radius(to) : startY + sign * Math.min(0.3 * tall, 0.7 * unit);
    const bend = [atX - (passesNode ? sign * Math.min(0.7 * wide, 2.6 * unit) : 0), (startY + endY) / 2];
    const classes = `arrow${replay.unlinked.has(node) ? ' removed' : ''}${changedPointers(frame).includes(`${node} ${way}`) ? ' changed' : ''}`;
    arrow(parent, `M${atX} ${startY}Q${bend} ${atX} ${endY}`, [atX, endY], bend, { class: classes }, 0.45 * unit);
  }
}

/**
 * A box with some lines of text.
 * @param {Element} parent @param {Record<string, string | number>} attributes
 * @param {{x: number, y: number, halfWidth: number, halfHeight: number, font: number}} box @param {string[]} lines
 */
function drawBox(parent, attributes, { x, y, halfWidth, halfHeight, font }, lines) {
  const group = shape(parent, 'g', { transform: `translate(${x} ${y})`, ...attributes });
  shape(group, 'rect', { x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight, rx: 4 });
  lines.forEach((line, place) => {
    const attributesOfLine = { y: (place - (lines.length - 1) / 2) * font, class: place === 0 ? '' : 'tally', 'font-size': place === 0 ? font : 0.85 * font };
    fittedText(group, attributesOfLine, [...line].length > 15 ? `${[...line].slice(0, 14).join('')}…` : line, 2 * halfWidth - 4);
  });
}

/** @param {Element[]} layers @param {import('./draw.js').Frame} frame @param {LinksLayout} layout */
function drawHeads([, pointers, boxes], frame, layout) {
  const { replay } = frame;
  const { unit, items, top, halfWidth, hasNotes, x, radius } = layout;
  const box = { y: top, halfWidth, halfHeight: radius(-1), font: 0.85 * unit };
  drawRing(pointers, frame, [replay.root, ...items], { ...box, x, unit });
  drawBox(boxes, { class: 'root' }, { ...box, x: x(replay.root) }, ['root']);
  for (const item of items) {
    const classes = `head${replay.covered[item] ? ' removed' : ''}${emphasis(frame, (target) => target.item === item)}`;
    const lines = [cutName(lesson.items[item].name, item, 7), `${replay.lengths[item]}`, ...(hasNotes ? [itemNote(replay, item)] : [])];
    drawBox(boxes, { class: classes, ...standsFor(item, -1) }, { ...box, x: x(item) }, lines);
    drawUpAndDown(pointers, item, frame, layout);
  }
}

/** @param {Element[]} layers @param {number} option @param {import('./draw.js').Frame} frame @param {LinksLayout} layout */
function drawOption([lines, pointers, boxes], option, frame, layout) {
  const { replay, now } = frame;
  const { unit, items, left, wide, x, y, radius } = layout;
  const { text, items: own } = lesson.options[option];
  const shown = items.filter((item) => own.includes(item));
  const [start, end, edge] = [left - 0.3 * unit, Math.max(left, ...shown.map(x)), left + items.length * wide];
  const name = cutName(text, option, Math.floor(left / (0.54 * unit)) - 1);
  const label = { x: start - 0.2 * unit, y: y(option), 'font-size': 0.8 * unit, ...standsFor(-1, option) };
  fittedText(lines, { ...label, class: `label${now.option === option ? ' now' : ''}` }, name, label.x);
  shape(lines, 'path', { d: `M${start} ${y(option)}H${end}`, class: 'across' });
  if (shown.length < own.length) {
    shape(lines, 'path', { d: `M${end} ${y(option)}H${edge - 0.2 * unit}`, class: 'across more' });
    shape(lines, 'text', { ...label, x: edge + 0.6 * unit, class: 'tally more' }, `+${own.length - shown.length}`);
  }
  const isAboutOneNode = changedPointers(frame).length > 0;
  for (const item of shown) {
    const node = replay.node(option, item);
    const marks = emphasis(frame, (target) => touchesOption(target, option)
      && (target.item === item || (target.option >= 0 && !(target === now && isAboutOneNode))));
    const colour = colourIn(option, item);
    const halfWidth = Math.min((colour ? 2.2 : 0.85) * unit, (colour ? 0.4 : 0.3) * wide);
    drawBox(boxes, { class: `node${replay.unlinked.has(node) ? ' removed' : ''}${marks}`, ...standsFor(item, option) },
      { x: x(item), y: y(option), halfWidth, halfHeight: radius(option), font: 1.7 * radius(option) }, [colour]);
    drawUpAndDown(pointers, node, frame, layout);
  }
}

/** @returns {import('./draw.js').View} */
export function linksView() {
  const stage = freshStage('links', ['thick: just changed', 'dashed: removed, but still pointing', '+n: nodes not shown']);
  const svg = shape(stage, 'svg', { role: 'img', 'aria-label': 'The linked nodes' });
  return (frame) => {
    const layout = linksLayout(svg.getBoundingClientRect(), frame);
    svg.replaceChildren();
    const layers = [0, 1, 2].map(() => shape(svg, 'g', {}));
    drawHeads(layers, frame, layout);
    for (const option of layout.options) drawOption(layers, option, frame, layout);
  };
}
