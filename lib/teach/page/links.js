// The linked nodes around the present event, with their real pointers. Left and right never change
// within an option, so those are plain lines.
import { lesson } from './data.js';
import { byId, emphasis, rem, shape, shortened, standsFor, touchesOption } from './draw.js';

const [MOST_COLUMNS, MOST_ROWS] = [8, 7];

/** @param {number[]} wanted @param {number} most the first so many different ones, in rising order */
function firstFew(wanted, most) {
  return [...new Set(wanted.filter((number) => number >= 0))].slice(0, most).sort((a, b) => a - b);
}

/**
 * The items and options to show: all if they fit.
 * @param {import('./draw.js').Frame} frame
 */
function neighbourhood({ replay, event, pointed, now: happening }) {
  // It follows what is pointed at in the other views, but must keep still under the pointer.
  const follows = !pointed.inLinks && (pointed.item >= 0 || pointed.option >= 0);
  const now = follows ? pointed : happening;
  if (lesson.items.length <= MOST_COLUMNS && lesson.options.length <= MOST_ROWS) {
    return { items: [...lesson.items.keys()], options: [...lesson.options.keys()] };
  }
  const item = now.item >= 0 ? now.item : lesson.options[now.option]?.items[0] ?? Math.max(replay.covered.indexOf(0), 0);
  const own = now.option >= 0 ? [now.option] : [];
  const listed = lesson.items.length > 0 ? replay.optionsOf(item, MOST_ROWS - 2) : [];
  const around = own.flatMap((option) => [item, ...lesson.options[option].items].flatMap((other) => {
    const node = replay.node(option, other);
    return node < 0 ? [] : [replay.optionOf[replay.up[node]], replay.optionOf[replay.down[node]]];
  }));
  const isAboutNodes = event !== undefined && /hide|link/.test(event.kind);
  const options = firstFew([...own, ...(isAboutNodes ? around : listed)], MOST_ROWS - 2);
  const others = [...own, ...(isAboutNodes ? [] : options)].flatMap((option) => lesson.options[option].items);
  return { items: firstFew([item, ...others], MOST_COLUMNS - 1).filter((i) => i < lesson.items.length), options };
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

/** @returns {import('./draw.js').View} */
export function linksView() {
  const svg = byId('links');
  return (frame) => {
    const { replay, now, event } = frame;
    const { items, options } = neighbourhood(frame);
    const [unit, box] = [rem(), svg.getBoundingClientRect()];
    const left = Math.min(6.5 * unit, box.width / 4);
    const wide = Math.min((box.width - left) / items.length, 7 * unit);
    const tall = Math.min((box.height - 2.9 * unit) / (options.length + 0.45), 3.6 * unit);
    const [top, half, font] = [2 * unit, Math.min(0.5 * unit, 0.22 * tall), 0.85 * unit];
    const x = (/** @type {number} */ item) => left + (items.indexOf(item) + 0.5) * wide;
    const y = (/** @type {number} */ option) => top + (option < 0 ? 0 : (options.indexOf(option) + 1) * tall + 0.5 * unit);
    const radius = (/** @type {number} */ option) => (option < 0 ? unit : half);

    svg.replaceChildren();
    const marker = shape(svg, 'marker', {
      id: 'tip', viewBox: '0 0 10 10', refX: 8, refY: 5, orient: 'auto',
      markerUnits: 'userSpaceOnUse', markerWidth: 0.6 * unit, markerHeight: 0.6 * unit,
    });
    shape(marker, 'path', { d: 'M0 0L10 5L0 10z' });
    const [lines, pointers, nodes] = [0, 1, 2].map(() => shape(svg, 'g', { 'font-size': font }));
    const changed = changedPointers(frame);

    /**
     * Down pointers run on the left, and up pointers on the right.
     * @param {number} node @param {'down' | 'up'} way
     */
    function drawPointer(node, way) {
      const target = replay[way][node];
      const [from, to, sign] = [replay.optionOf[node], replay.optionOf[target], way === 'down' ? 1 : -1];
      const wraps = way === 'down' ? to < 0 : from < 0;
      const classes = (replay.unlinked.has(node) ? 'removed' : '') + (changed.includes(`${node} ${way}`) ? ' changed' : '');
      const [startX, startY] = [x(replay.itemOf[node]) - sign * 0.4 * unit, y(from) + sign * radius(from)];
      let d = `M${startX} ${startY}v${sign * Math.min(0.3 * tall, 0.8 * unit)}`;
      if (!wraps && (to < 0 || options.includes(to))) {
        const endY = y(to) - sign * radius(to);
        const passesNode = options.some((option) => (option - from) * (option - to) < 0
          && replay.node(option, replay.itemOf[node]) >= 0);
        const bulge = passesNode ? -sign * Math.min(0.7 * wide, 2.6 * unit) : 0;
        d = `M${startX} ${startY}Q${startX + bulge} ${(startY + endY) / 2} ${startX} ${endY}`;
      }
      shape(pointers, 'path', { d, class: classes, 'marker-end': 'url(#tip)' });
    }

    /** @param {number} item @param {number} option @param {string} classes @param {number} width @param {string} text */
    function drawNode(item, option, classes, width, text) {
      const group = shape(nodes, 'g', { class: classes, transform: `translate(${x(item)} ${y(option)})`, ...standsFor(item, option) });
      shape(group, 'rect', { x: -width / 2, y: -radius(option), width, height: 2 * radius(option), rx: 4 });
      const fitted = Math.min(font, (1.55 * width) / [...text].length);
      shape(group, 'text', option < 0 ? { y: -0.42 * unit, 'font-size': fitted } : { 'font-size': 1.6 * half }, text);
      if (option < 0) shape(group, 'text', { y: 0.5 * unit, class: 'tally', 'font-size': 0.75 * unit }, `${replay.lengths[item]}`);
      const node = option < 0 ? item : replay.node(option, item);
      drawPointer(node, 'down');
      drawPointer(node, 'up');
    }

    // The heads of the open primary items form a ring, which passes over a covered one.
    const ring = items.filter((item) => lesson.items[item].primary && !replay.covered[item]);
    [-1, ...ring].slice(0, -1).forEach((before, place) => {
      const [from, to] = [before < 0 ? left - 0.4 * unit : x(before), x(ring[place])];
      const isChanged = event?.kind.endsWith('cover') && now.item >= before && now.item <= ring[place];
      const lift = to - from > 1.2 * wide ? `c0 ${-2.4 * unit} ${to - from} ${-2.4 * unit} ${to - from} 0` : `H${to}`;
      shape(lines, 'path', { d: `M${from} ${top}${lift}`, class: isChanged ? 'changed' : 'across' });
    });
    shape(lines, 'text', { x: left - 0.6 * unit, y: top, class: 'label' }, 'heads');
    for (const item of items) {
      const marks = emphasis(frame, (target) => target.item === item);
      drawNode(item, -1, `head${replay.covered[item] ? ' removed' : ''}${marks}`, 0.86 * wide, shortened(lesson.items[item].name, 8));
    }

    for (const option of options) {
      const { text, items: own, colours } = lesson.options[option];
      const shown = items.filter((item) => own.includes(item));
      shape(lines, 'text', { x: left - 0.6 * unit, y: y(option), class: `label${now.option === option ? ' now' : ''}`, ...standsFor(-1, option) },
        shortened(text, Math.floor(left / (0.52 * unit)) - 1));
      if (shown.length > 0) shape(lines, 'path', { d: `M${left - 0.4 * unit} ${y(option)}H${x(shown[shown.length - 1])}`, class: 'across' });
      for (const item of shown) {
        const marks = emphasis(frame, (target) => touchesOption(target, option)
          && (target.item === item || (target.option >= 0 && !(target === now && changed.length > 0))));
        const removed = replay.unlinked.has(replay.node(option, item)) ? 'removed' : '';
        drawNode(item, option, removed + marks, Math.min(1.7 * unit, 0.5 * wide), shortened(colours?.[own.indexOf(item)] ?? '', 3));
      }
    }
  };
}
