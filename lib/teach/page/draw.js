// What the four views have in common.
import { lesson } from './data.js';

/**
 * @typedef {{item: number, option: number, inLinks?: boolean}} Target what is pointed at, or what an event is about
 *
 * @typedef {object} Frame all that a view is drawn from
 * @property {import('./replay.js').Replay} replay
 * @property {import('./data.js').Step | undefined} event the one that the sentence tells
 * @property {Set<number>} ruledOut the options that it has just hidden
 * @property {Target} now
 * @property {Target} pointed
 *
 * @typedef {(frame: Frame) => void} View
 * @typedef {(target: Target) => void} Point
 */

/** @type {Target} */
export const NOTHING = { item: -1, option: -1 };

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Adds an SVG element. Text is only ever set as text, never as markup.
 * @param {Element} parent @param {string} tag
 * @param {Record<string, string | number>} attributes @param {string} [text]
 */
export function shape(parent, tag, attributes, text) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  if (text !== undefined) element.textContent = text;
  return parent.appendChild(element);
}

/**
 * The same for an HTML element, with its properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * Empties the box of a view, and gives it its key.
 * @param {string} id @param {string[]} key
 */
export function freshStage(id, key) {
  byId(`${id}-key`).textContent = key.map((part) => part.replaceAll(' ', '\u00a0')).join('\u00a0· ');
  byId(id).replaceChildren();
  return byId(id);
}

/**
 * The address of a picture. An image runs no script, so this is safe for any text.
 * @param {string} svg
 */
export function imageOf(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {Element} element @param {string} classes @param {string} [text] */
export function update(element, classes, text) {
  if (element.getAttribute('class') !== classes) element.setAttribute('class', classes);
  if (text !== undefined && element.textContent !== text) element.textContent = text;
}

/**
 * Attributes that make an element stand for a target.
 * @param {number} item @param {number} option
 */
export function standsFor(item, option) {
  return { 'data-item': item, 'data-option': option };
}

/** @param {Target} target @param {number} item */
export function touchesItem(target, item) {
  return target.item === item || (target.option >= 0 && lesson.options[target.option].items.includes(item));
}

/**
 * An item alone touches all its options.
 * @param {Target} target @param {number} option
 */
export function touchesOption(target, option) {
  return target.option >= 0 ? target.option === option : lesson.options[option].items.includes(target.item);
}

/**
 * The classes of what is touched.
 * @param {Frame} frame @param {(target: Target) => boolean} touches
 */
export function emphasis(frame, touches) {
  return (touches(frame.now) ? ' now' : '') + (touches(frame.pointed) ? ' lit' : '');
}

/** The size of the page's text, in pixels. */
export function rem() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * A line with a head at its end. SVG's own markers cannot take the line's colour in every browser.
 * @param {Element} parent @param {string} d @param {number[]} tip @param {number[]} from a point on the way there
 * @param {Record<string, string | number>} attributes @param {number} size of the head
 */
export function arrow(parent, d, [x, y], [fromX, fromY], attributes, size) {
  const group = shape(parent, 'g', attributes);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  shape(group, 'path', { d });
  shape(group, 'polygon', { points: `0,0 ${-size},${0.45 * size} ${-size},${-0.45 * size}`, transform: `translate(${x} ${y}) rotate(${angle})` });
}

/**
 * Adds text, and squeezes it if it is wider than its room.
 * @param {Element} parent @param {Record<string, string | number>} attributes @param {string} text @param {number} room
 */
export function fittedText(parent, attributes, text, room) {
  const element = /** @type {SVGTextElement} */ (shape(parent, 'text', attributes, text));
  // Measuring is slow, so it is left out where the text must fit.
  if (text.length * Number(attributes['font-size']) <= room || element.getComputedTextLength() <= room) return;
  element.setAttribute('textLength', `${room}`);
  element.setAttribute('lengthAdjust', 'spacingAndGlyphs');
}

/**
 * Numbers the rows and columns of a grid, along its left and its top.
 * @param {Element} parent @param {number} rows @param {number} columns @param {number} size of a cell
 * @param {number} distance from the grid
 */
export function numberGrid(parent, rows, columns, size, distance) {
  const group = shape(parent, 'g', { class: 'ruler', 'font-size': 0.3 * size });
  for (let row = 0; row < rows; ++row) shape(group, 'text', { x: -distance, y: (row + 0.5) * size }, `r${row + 1}`);
  for (let column = 0; column < columns; ++column) {
    shape(group, 'text', { x: (column + 0.5) * size, y: -distance }, `c${column + 1}`);
  }
}
