// The search tree so far. Each node is a guess, with the forced moves that follow it.
import { eventAt, isGuess, lesson } from './data.js';
import { fittedText, freshStage, rem, shape, standsFor, touchesOption } from './draw.js';
import { rank } from './timeline.js';
import { counted, cutName } from './words.js';

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | undefined} parent
 * @property {number} option
 * @property {boolean} isSkip
 * @property {number} depth
 * @property {number} opened the positions at which it is entered and left
 * @property {number} closed
 * @property {number[]} forced the positions of its forced moves
 * @property {number} firstLeaf
 * @property {number} lastLeaf
 * @property {number} [omittedLeaves] the dead ends below it, if the recording leaves them out
 * @property {{position: number, kind: keyof typeof MARKS}} [end]
 *
 * Another search of the same problem, and what to call each of the two.
 * @typedef {{lesson: import('./data.js').Lesson, name: string, ownName: string}} Rival
 *
 * @typedef {{centre: number, top: number, wide: number, tall: number, leaves: number}} TreeLayout
 */

const MARKS = { dead_end: '✕', filtered: '☆', solution: '★' };

/**
 * The nodes, each after its parent.
 * @param {import('./data.js').Lesson} search
 */
function growTree(search) {
  /** @type {TreeNode} */
  let node = { parent: undefined, option: -1, isSkip: false, depth: 0, opened: 0, closed: Infinity, forced: [], firstLeaf: 0, lastLeaf: 0 };
  const nodes = [node];
  let leaf = 0;
  for (let position = 1; 5 * position <= search.events.length; ++position) {
    const event = eventAt(position - 1, search);
    const { kind, option, omitted } = event;
    if (isGuess(event)) {
      if (nodes.at(-1) !== node) ++leaf;
      node = { parent: node, option, isSkip: kind === 'skip', depth: node.depth + 1, opened: position, closed: Infinity, forced: [], firstLeaf: leaf, lastLeaf: leaf };
      nodes.push(node);
    } else if (kind === 'try') {
      node.forced.push(position);
    } else if (kind === 'dead_end' || kind === 'solution' || kind === 'filtered') {
      node.end = { position, kind };
    }
    if (omitted) {
      node.omittedLeaves = Math.max(omitted.deadEnds, 1);
      node.lastLeaf = leaf += node.omittedLeaves - 1;
    }
    if ((omitted || (kind === 'undo' && event.branches > 1)) && node.parent) {
      node.closed = omitted ? position + 1 : position;
      node = node.parent;
    }
  }
  for (const child of [...nodes].reverse()) {
    if (child.parent) child.parent.lastLeaf = Math.max(child.parent.lastLeaf, child.lastLeaf);
  }
  return nodes;
}

/** @param {TreeNode[]} nodes */
function leavesOf(nodes) {
  const { firstLeaf, omittedLeaves } = nodes[nodes.length - 1];
  return firstLeaf + (omittedLeaves ?? 1);
}

const depthOf = (/** @type {TreeNode[]} */ nodes) => nodes.reduce((most, { depth }) => Math.max(most, depth), 1);

/** @param {TreeNode} node @param {TreeLayout} layout */
function spotOf({ firstLeaf, lastLeaf, depth }, { centre, top, wide, tall, leaves }) {
  return { x: centre + ((firstLeaf + Math.min(lastLeaf + 1, leaves) - leaves) * wide) / 2, y: top + depth * tall };
}

/**
 * Draws the edges, the dots and the marks. What has not happened at this position is faint.
 * @param {Element} parent @param {TreeNode[]} nodes @param {TreeLayout} layout
 * @param {number} position @param {number} drop from a dot to its mark
 */
function drawBranches(parent, nodes, layout, position, drop) {
  const { wide, tall } = layout;
  const unit = rem();
  const stateOf = (/** @type {TreeNode} */ node) => (node.opened > position ? 'ahead' : position < node.closed ? 'open' : 'past');
  for (const state of ['ahead', 'past', 'open']) {
    const d = nodes.map((node) => {
      if (!node.parent || stateOf(node) !== state) return '';
      const [from, to] = [spotOf(node.parent, layout), spotOf(node, layout)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    shape(parent, 'path', { d: d.join(''), class: `${state}${wide < 3 ? ' fine' : ''}` });
  }
  const wedges = nodes.filter(({ omittedLeaves }) => omittedLeaves).map((node) => {
    const [{ x, y }, half] = [spotOf(node, layout), ((node.omittedLeaves ?? 0) * wide) / 2];
    return `M${x} ${y}l${half} ${2 * unit}h${-2 * half}z`;
  });
  shape(parent, 'path', { d: wedges.join(''), class: 'omitted' });
  const radius = Math.max(1.5, Math.min(0.35 * unit, 0.3 * tall, 0.45 * wide));
  let lastStar = -Infinity;
  for (const node of nodes) {
    const { x, y } = spotOf(node, layout);
    if (wide >= 3 || stateOf(node) === 'open') {
      shape(parent, 'circle', { cx: x, cy: y, r: radius, class: stateOf(node), 'data-position': node.opened, ...standsFor(-1, node.option) });
    }
    if (!node.end) continue;
    const isStar = node.end.kind === 'solution';
    if (isStar ? x < lastStar + 2 && stateOf(node) !== 'open' : wide < 0.4 * unit) continue;
    if (isStar) lastStar = x;
    if (node.end.position > position && stateOf(node) !== 'ahead') continue;
    const size = isStar ? 1.3 * unit : Math.min(unit, 1.4 * wide);
    const classes = `mark ${node.end.kind}${stateOf(node) === 'ahead' ? ' ahead' : ''}`;
    shape(parent, 'text', { x, y: y + drop, class: classes, 'font-size': size, 'data-position': node.end.position }, MARKS[node.end.kind]);
  }
}

/**
 * A box with the node's guess, on its dot or beside that.
 * @param {Element} parent @param {TreeNode} node @param {import('./draw.js').Frame} frame
 * @param {{x: number, y: number}} spot @param {boolean} isBeside @param {number} room
 */
function drawGuess(parent, node, { replay: { position }, pointed }, { x, y }, isBeside, room) {
  const [unit, forced] = [rem(), rank(node.forced, position)];
  const name = node.option < 0 ? 'start' : cutName(lesson.options[node.option].text, node.option, 12);
  const text = `${node.isSkip ? 'not ' : ''}${name}${forced > 0 ? ` +${forced}` : ''}`;
  const width = (0.47 * [...text].length + 0.7) * unit;
  const middle = Math.min(Math.max(x + (isBeside ? width / 2 + 0.6 * unit : 0), width / 2 + 1), room - width / 2 - 1);
  const marks = (position < node.closed ? ' now' : '') + (node.option >= 0 && touchesOption(pointed, node.option) ? ' lit' : '');
  const group = shape(parent, 'g', { class: `guess${marks}`, 'data-position': node.opened, ...standsFor(-1, node.option) });
  shape(group, 'rect', { x: middle - width / 2, y: y - 0.58 * unit, width, height: 1.16 * unit });
  fittedText(group, { x: middle, y, 'font-size': 0.8 * unit }, text, width - 4);
}

/** @param {import('./data.js').Lesson} search */
function sizeOf({ totals, ending }) {
  return `${ending === 'stopped' ? 'over ' : ''}${counted(totals.guesses, 'guess')}${ending === 'waiting' ? ' so far' : ''}`;
}

/**
 * With a rival, both trees are drawn whole, and to the same scale.
 * @param {(position: number) => void} jump @param {Rival | undefined} rival @returns {import('./draw.js').View}
 */
export function treeView(jump, rival) {
  const nodes = growTree(lesson);
  const others = rival ? growTree(rival.lesson) : [];
  const hasAny = (/** @type {(node: TreeNode) => unknown} */ test) => nodes.some(test) || others.some(test);
  const stage = freshStage('tree', ['✕ dead end', '★ solution', ...(hasAny(({ end }) => end?.kind === 'filtered') ? ['☆ filtered out'] : []),
    '+n forced moves', ...(hasAny(({ omittedLeaves }) => omittedLeaves) ? ['▲ left out'] : [])]);
  const svg = shape(stage, 'svg', { role: 'img', 'aria-label': 'The search tree' });
  /** @type {{node: TreeNode, x: number, y: number}[]} */
  let drawn = [];

  // A click would be lost if the tree were redrawn during it. A dot may be too small to hit, so near it will do.
  svg.onpointerup = ({ clientX, clientY }) => {
    const hit = document.elementFromPoint(clientX, clientY)?.closest('.own [data-position]');
    if (hit) return jump(Number(hit.getAttribute('data-position')));
    const { left, top } = svg.getBoundingClientRect();
    let [nearest, reach] = [-1, 1.5 * rem()];
    for (const { node, x, y } of drawn) {
      const distance = Math.hypot(left + x - clientX, top + y - clientY);
      if (distance < reach) [nearest, reach] = [node.opened, distance];
    }
    if (nearest >= 0) jump(nearest);
  };

  return (frame) => {
    const { position } = frame.replay;
    const [{ width, height }, unit] = [svg.getBoundingClientRect(), rem()];
    const shown = rival ? nodes : nodes.filter(({ opened }) => opened <= position);
    const [leaves, top] = [leavesOf(shown), (rival ? 3.2 : 0.8) * unit];
    const tall = Math.min((height - top - 2.2 * unit) / Math.max(depthOf(nodes), depthOf(others)), 4 * unit);
    // Every node has a label if there is room. Otherwise the present path has them, on its right.
    const isRoomy = !rival && width / leaves >= 7 * unit && tall >= 2 * unit;
    const room = rival ? width / 2 : isRoomy ? width : width - 8 * unit;
    const wide = Math.min((room - (isRoomy ? 0 : unit)) / Math.max(leaves, rival ? leavesOf(others) : 0), (rival ? 2 : 9) * unit);
    const layout = { centre: room / 2, top, wide, tall, leaves };

    svg.replaceChildren();
    const own = shape(svg, 'g', { class: 'own' });
    drawBranches(own, shown, layout, position, (isRoomy ? 1.4 : 0.95) * unit);
    drawn = shown.map((node) => ({ node, ...spotOf(node, layout) }));
    if (rival) {
      drawBranches(shape(svg, 'g', { class: 'rival' }), others, { ...layout, centre: 1.5 * room, leaves: leavesOf(others) }, Infinity, 0.95 * unit);
      [[rival.ownName, sizeOf(lesson)], [rival.name, sizeOf(rival.lesson)]].forEach((lines, side) => lines.forEach((line, place) => {
        shape(svg, 'text', { x: (side + 0.5) * room, y: (0.6 + 1.1 * place) * unit, class: 'caption', 'font-size': 0.85 * unit }, line);
      }));
      return;
    }
    const path = drawn.filter(({ node }) => node.opened <= position && position < node.closed);
    const labelled = isRoomy ? drawn : tall >= 1.2 * unit ? path : path.slice(-1);
    for (const { node, ...spot } of labelled) drawGuess(own, node, frame, spot, !isRoomy, width);
  };
}
