// Added to a page by page_test.sh. It reports its faults, or else what the last step shows.
export {};

const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
const press = (/** @type {string} */ key) => document.dispatchEvent(new KeyboardEvent('keydown', { key }));
/** @type {Set<string>} */
const faults = new Set();
addEventListener('error', ({ message }) => faults.add(message));

const VIEWS = ['#puzzle', '#matrix', '#links', '#tree', '#sentence'];
const look = () => VIEWS.map((id) => all(id)[0])
  .map((view) => (view instanceof HTMLCanvasElement ? view.toDataURL() : view.innerHTML));

/** @param {number} steps */
function checkThereAndBack(steps) {
  const seen = [];
  while (seen.length < steps && !all('#step')[0].hasAttribute('disabled')) {
    seen.push(look());
    press('ArrowRight');
  }
  if (new Set(seen.map(String)).size < 3) faults.add('stepping changes nothing');
  for (const before of seen.reverse()) {
    press('ArrowLeft');
    look().forEach((view, i) => view === before[i] || faults.add(`stepping back changes ${VIEWS[i]}`));
  }
}

function checkPointing() {
  const before = look();
  all('#links .head')[0].dispatchEvent(new PointerEvent('pointermove', { bubbles: true }));
  look().slice(0, 3).forEach((view, i) => view !== before[i] || faults.add(`pointing lights nothing in ${VIEWS[i]}`));
  document.body.dispatchEvent(new PointerEvent('pointermove', { bubbles: true }));
  if (String(look()) !== String(before)) faults.add('the light stays on');
}

const start = String(look());
checkPointing();
checkThereAndBack(40);
press('g');
if (!all('#sentence')[0].textContent?.startsWith('guess 1')) faults.add('G does not go to a guess');
press('l');
checkThereAndBack(30);
press('l');
press('End');
const shown = all('#puzzle .digit, #puzzle .piece text, #puzzle .chip.taken').map((element) => element.textContent);
press('Home');
if (String(look()) !== start) faults.add('going back from the end changes the start');
if (all('img').length > 0) faults.add('a name has become markup');

const report = document.createElement('pre');
report.id = 'report';
report.textContent = faults.size > 0 ? [...faults].join('; ') : [...(shown.length > 20 ? shown : new Set(shown))].join('');
document.body.append('\n', report);
