// The left and right pointers of the heads and the root, for the links view.
import { lesson } from './data.js';
import { arrow } from './draw.js';

/**
 * Gives each span the lowest lane in which it meets no other. The short ones choose first.
 * @template {{from: number, to: number}} Span
 * @param {Span[]} spans
 */
function inLanes(spans) {
  /** @type {(Span & {lane: number})[]} */
  const placed = [];
  const meet = (/** @type {Span} */ a, /** @type {Span} */ b) =>
    Math.min(a.from, a.to) <= Math.max(b.from, b.to) && Math.min(b.from, b.to) <= Math.max(a.from, a.to);
  for (const span of [...spans].sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from))) {
    let lane = 0;
    while (placed.some((other) => other.lane === lane && meet(other, span))) ++lane;
    placed.push({ ...span, lane });
  }
  return placed;
}

/**
 * A pointer to the next box runs straight there, and one to a box further off goes over the top. One
 * to a head that is not shown is short.
 * @param {Element} parent @param {import('./draw.js').Frame} frame
 * @param {number[]} heads the root and the heads that are shown, from the left
 * @param {{x: (head: number) => number, y: number, halfWidth: number, halfHeight: number, unit: number}} layout
 */
export function drawRing(parent, { replay, event }, heads, { x, y, halfWidth, halfHeight, unit }) {
  const moved = event?.kind === 'cover' || event?.kind === 'uncover' ? event.item : -1;
  const gap = heads.length > 1 ? x(heads[heads.length - 1]) - x(heads[heads.length - 2]) - 2 * halfWidth : unit;
  const far = [];
  for (const [place, head] of heads.entries()) {
    if (head !== replay.root && !lesson.items[head].primary) continue;
    for (const [way, back, sign] of /** @type {const} */ ([['right', 'left', 1], ['left', 'right', -1]])) {
      const target = replay[way][head];
      const isChanged = moved >= 0 && replay[back][moved] === head;
      const classes = `arrow ${way}${replay.covered[head] ? ' removed' : ''}${isChanged ? ' changed' : ''}`;
      const attributes = { class: classes, 'data-from': head, 'data-to': target };
      if (heads.includes(target) && target !== heads[place + sign]) {
        far.push({ from: x(head) + sign * 0.8 * halfWidth, to: x(target) - sign * 0.5 * halfWidth, attributes });
        continue;
      }
      const [start, level] = [x(head) + sign * halfWidth, y - sign * 0.4 * unit];
      const end = heads.includes(target) ? x(target) - sign * halfWidth : start + sign * Math.min(0.5 * gap, 0.8 * unit);
      arrow(parent, `M${start} ${level}H${end}`, [end, level], [start, level], attributes, 0.45 * unit);
    }
  }
  const routes = inLanes(far);
  const [floor, lowest] = [y - halfHeight, y - halfHeight - 0.95 * unit];
  const step = Math.min(0.45 * unit, (lowest - 2) / Math.max(1, ...routes.map(({ lane }) => lane)));
  for (const { from, to, lane, attributes } of routes) {
    const d = `M${from} ${floor}V${lowest - lane * step}H${to}V${floor}`;
    arrow(parent, d, [to, floor], [to, 0], attributes, 0.45 * unit);
  }
}
