// The search tree so far. Each node is a guess, with the forced moves that follow it.
import { eventAt, eventCount, isGuess, lesson } from './data.js';
import { NOTHING, byId, freshCanvas, rem, shortened, touchesOption } from './draw.js';
import { rank } from './timeline.js';

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | undefined} parent
 * @property {string} text
 * @property {number} option
 * @property {number} depth
 * @property {number} opened the positions at which it is entered and left
 * @property {number} closed
 * @property {number[]} forced the positions of its forced moves
 * @property {number} firstLeaf
 * @property {number} lastLeaf
 * @property {{position: number, kind: string}} [end]
 */

/** The nodes, each after its parent. */
function growTree() {
  /** @type {TreeNode} */
  let node = { parent: undefined, text: 'start', option: -1, depth: 0, opened: 0, closed: Infinity, forced: [], firstLeaf: 0, lastLeaf: 0 };
  const nodes = [node];
  let leaf = 0;
  for (let index = 0; index < eventCount; ++index) {
    const event = eventAt(index);
    const { kind, option } = event;
    if (isGuess(event)) {
      if (nodes.at(-1) !== node) ++leaf;
      const text = (kind === 'skip' ? 'not ' : '') + lesson.options[option].text;
      node = { parent: node, text, option, depth: node.depth + 1, opened: index + 1, closed: Infinity, forced: [], firstLeaf: leaf, lastLeaf: leaf };
      nodes.push(node);
    } else if (kind === 'try') {
      node.forced.push(index + 1);
    } else if (kind === 'undo' && event.branches > 1 && node.parent) {
      node.closed = index + 1;
      node = node.parent;
    } else if (kind === 'dead_end' || kind === 'solution' || kind === 'filtered') {
      node.end = { position: index + 1, kind };
    }
  }
  for (const child of [...nodes].reverse()) {
    if (child.parent) child.parent.lastLeaf = Math.max(child.parent.lastLeaf, child.lastLeaf);
  }
  return nodes;
}

/**
 * @param {import('./draw.js').Point} point @param {(position: number) => void} jump
 * @returns {import('./draw.js').View}
 */
export function treeView(point, jump) {
  const canvas = byId('tree');
  const nodes = growTree();
  const deepest = nodes.reduce((most, { depth }) => Math.max(most, depth), 0);
  /** @type {{node: TreeNode, x: number, y: number}[]} */
  let drawn = [];

  /** @param {MouseEvent} event */
  function nodeAt({ offsetX, offsetY }) {
    let [nearest, reach] = [/** @type {TreeNode | undefined} */ (undefined), 1.5 * rem()];
    for (const { node, x, y } of drawn) {
      const distance = Math.hypot(x - offsetX, y - offsetY);
      if (distance < reach) [nearest, reach] = [node, distance];
    }
    return nearest;
  }
  canvas.addEventListener('pointermove', (event) => point({ ...NOTHING, option: nodeAt(event)?.option ?? -1 }));
  canvas.addEventListener('click', (event) => {
    const node = nodeAt(event);
    if (node) jump(node.opened);
  });

  return ({ replay: { position }, pointed }) => {
    const { pen, width, height, colours } = freshCanvas(canvas);
    const unit = rem();
    const grown = nodes.filter(({ opened }) => opened <= position);
    const leaves = grown[grown.length - 1].firstLeaf + 1;
    const tall = Math.min((height - 3 * unit) / Math.max(deepest, 1), 4 * unit);
    // Every node has a label if there is room. Otherwise the present path has them, on its right.
    const isRoomy = width / leaves >= 6.5 * unit && tall >= 2 * unit;
    const room = width - (isRoomy ? 0 : 8 * unit);
    const wide = Math.min((room - (isRoomy ? 0 : unit)) / leaves, 9 * unit);
    const dot = Math.max(1.5, Math.min(0.35 * unit, 0.3 * tall, 0.45 * wide));
    const x = (/** @type {TreeNode} */ node) => (room + (node.firstLeaf + Math.min(node.lastLeaf + 1, leaves) - leaves) * wide) / 2;
    const y = (/** @type {TreeNode} */ node) => 0.8 * unit + node.depth * tall;
    const isOpen = (/** @type {TreeNode} */ node) => position < node.closed;
    drawn = grown.map((node) => ({ node, x: x(node), y: y(node) }));

    // The path to the present node is thick.
    for (const open of [false, true]) {
      pen.beginPath();
      for (const { node } of drawn) {
        if (!node.parent || isOpen(node) !== open) continue;
        pen.moveTo(x(node.parent), y(node.parent));
        pen.lineTo(x(node), y(node));
      }
      pen.strokeStyle = colours[open ? 'now' : 'soft'];
      pen.lineWidth = open ? 3 : wide < 3 ? 0.4 : 1;
      pen.stroke();
    }

    pen.textAlign = 'center';
    for (const { node, ...at } of drawn) {
      const isLit = node.option >= 0 && touchesOption(pointed, node.option);
      const end = node.end && node.end.position <= position ? node.end.kind : '';
      if (wide >= 3 || isLit || isOpen(node)) {
        pen.fillStyle = colours[isLit ? 'pointed' : isOpen(node) ? 'now' : 'soft'];
        pen.beginPath();
        pen.arc(at.x, at.y, isLit ? Math.max(1.6 * dot, 4) : dot, 0, 2 * Math.PI);
        pen.fill();
      }
      if (end === 'solution' || (end && wide >= 0.4 * unit)) {
        pen.font = `${end === 'solution' ? 1.3 * unit : Math.min(unit, 1.4 * wide)}px system-ui, sans-serif`;
        pen.fillStyle = colours[end === 'solution' ? 'good' : 'bad'];
        pen.fillText(end === 'solution' ? '★' : '✕', at.x, at.y + (isRoomy ? 1.4 * unit : dot + 0.6 * unit));
      }
    }

    pen.font = `${0.8 * unit}px system-ui, sans-serif`;
    const path = drawn.filter(({ node }) => isOpen(node));
    for (const { node, ...at } of isRoomy ? drawn : tall >= 1.2 * unit ? path : path.slice(-1)) {
      const forced = rank(node.forced, position);
      const text = shortened(node.text, 12) + (forced > 0 ? ` +${forced}` : '');
      const size = pen.measureText(text).width + 0.6 * unit;
      const beside = isRoomy ? 0 : size / 2 + dot + 4;
      const middle = Math.min(Math.max(at.x + beside, size / 2 + 1), width - size / 2 - 1);
      const isLit = node.option >= 0 && touchesOption(pointed, node.option);
      const colour = isLit ? 'pointed' : isOpen(node) ? 'now' : '';
      pen.fillStyle = colours[colour ? `${colour}-wash` : 'card'];
      pen.strokeStyle = colours[colour || 'soft'];
      pen.lineWidth = colour ? 1.5 : 1;
      pen.beginPath();
      pen.rect(middle - size / 2, at.y - 0.58 * unit, size, 1.16 * unit);
      pen.fill();
      pen.stroke();
      pen.fillStyle = colours.ink;
      pen.fillText(text, middle, at.y + 1);
    }
  };
}
