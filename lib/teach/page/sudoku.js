// The puzzle view of a Sudoku: digits, and the candidates that are still live.
import { lesson } from './data.js';
import { emphasis, freshStage, imageOf, numberGrid, shape, standsFor, touchesOption, update } from './draw.js';
import { outlineOf } from './lattice.js';

/** @param {import('./data.js').SudokuPicture} picture @returns {import('./draw.js').View} */
export function sudokuView({ side, symbols, places, regions, clues, margin, rules, digits, scopes, scopeOf }) {
  const stage = freshStage('puzzle', [...rules.map((rule) => `rule: ${rule}`), 'r5c8: row 5, column 8', 'bold: given',
    'blue: forced', 'underlined: guessed', 'small: candidates', 'struck: ruled out']);
  const size = 50;
  const [corner, extent] = [-margin * size, (side + 2 * margin) * size];
  const svg = shape(stage, 'svg', { class: clues ? 'paper' : '', viewBox: `${corner - 28} ${corner - 28} ${extent + 31} ${extent + 31}` });
  numberGrid(svg, side, side, size, 16 - corner);

  const spots = places.map((place) => [place % side, Math.floor(place / side)]);
  const squares = spots.map(([x, y]) => [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map((point) => point.map((at) => at * size)));
  const cells = spots.map(([x, y], cell) => {
    const group = shape(svg, 'g', { transform: `translate(${x * size} ${y * size})`, ...standsFor(cell, -1) });
    shape(group, 'rect', { width: size, height: size });
    return { group, digit: shape(group, 'text', { x: size / 2, y: size / 2, 'font-size': 0.62 * size }) };
  });
  if (clues) shape(svg, 'image', { class: 'clues', href: imageOf(clues), x: corner, y: corner, width: extent, height: extent });
  const across = Math.ceil(Math.sqrt(symbols.length));
  // A cage's outline and its total need the edge of a cell.
  const spacing = ((clues ? 0.66 : 0.84) * size) / across;
  const candidates = digits.map((digit, option) => {
    const [cell] = lesson.options[option].items;
    const [x, y] = [digit % across, Math.floor(digit / across)].map((at) => size / 2 + (at + 0.5 - across / 2) * spacing);
    const text = shape(cells[cell].group, 'text', { x, y, 'font-size': 0.95 * spacing, ...standsFor(-1, option) });
    return { cell, text, symbol: symbols[digit], x: x + spots[cell][0] * size, y: y + spots[cell][1] * size };
  });
  shape(svg, 'path', { class: 'wall', d: outlineOf(squares, (cell) => regions[cell]) });
  const [strikes, nowOutline, litOutline] = ['strike', 'outline now', 'outline lit'].map((name) => shape(svg, 'path', { class: name }));
  const cellAt = new Map(places.map((place, cell) => [place, cell]));

  /**
   * The cells that the target's item is about, and those that its option is about.
   * @param {import('./draw.js').Target} target
   */
  function cellsOf({ item, option }) {
    const items = [item, lesson.options[option]?.items[0] ?? -1];
    return new Set(items.flatMap((own) => scopes[scopeOf[own]] ?? []).map((place) => cellAt.get(place) ?? 0));
  }

  return (frame) => {
    const { replay, ruledOut } = frame;
    const filled = new Map([...replay.taken.keys()].filter((option) => option < digits.length).map((option) => [candidates[option].cell, option]));
    const touched = new Map([frame.now, frame.pointed].map((target) => [target, cellsOf(target)]));
    cells.forEach(({ group, digit }, cell) => {
      const option = filled.get(cell);
      update(group, `cell${emphasis(frame, (target) => touched.get(target)?.has(cell) === true)}`);
      if (option === undefined) update(digit, 'digit', '');
      else update(digit, `digit ${replay.taken.get(option)}`, candidates[option].symbol);
    });
    for (const [outline, target] of /** @type {const} */ ([[nowOutline, frame.now], [litOutline, frame.pointed]])) {
      const named = candidates[target.option]?.cell;
      const own = named === undefined ? [...touched.get(target) ?? []] : [named];
      outline.setAttribute('d', outlineOf(own.map((cell) => squares[cell]), () => 0));
    }

    let lines = '';
    candidates.forEach(({ cell, text, symbol, x, y }, option) => {
      const marks = emphasis(frame, (target) => touchesOption(target, option));
      const isLive = replay.isLive(option);
      const isShown = !filled.has(cell) && (isLive || marks !== '' || ruledOut.has(option) || replay.hasFailed(option));
      update(text, isLive ? `candidate${marks}` : 'candidate struck', isShown ? symbol : '');
      const reach = 0.36 * spacing;
      if (isShown && !isLive) lines += `M${x - reach} ${y + reach}l${2 * reach} ${-2 * reach}`;
    });
    strikes.setAttribute('d', lines);
  };
}
