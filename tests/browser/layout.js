// What must hold of every screen at every size.
import axe from 'axe-core';

/** Runs in the page. */
function findLayoutFaults() {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const shown = (selector) =>
    [...document.querySelectorAll(`#page :is(${selector})`)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert], .unseen'),
    );
  const isAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const isInside = (inner, outer) =>
    isAcross(inner, outer) && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;

  for (const target of shown('button, input')) {
    if (Math.min(box(target).width, box(target).height) < 47.5) {
      faults.push(`${name(target)} is smaller than 48 px`);
    }
  }

  const PANELS = 'button, input, .pill, .card, .sheet, .dial';
  // Only lists of unknown length, such as a shop's or a pack's, may be reached by scrolling.
  const scrolls = (element) =>
    element.closest('.things, .door, .coast .card, .boarded :is(.panel, .sheet, .log)');
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const element of shown(
    `${PANELS}, p, h2, span, svg:not(.done, .about svg, .mark, .vignette svg)`,
  )) {
    const panel = element.parentElement.closest(PANELS);
    const fits = scrolls(element.parentElement) ? isAcross : isInside;
    const spills =
      element.matches('p, h2, .label') && element.scrollWidth > element.clientWidth + 1;
    if (spills || !fits(box(element), screen) || (panel && !fits(box(element), box(panel)))) {
      faults.push(`${name(panel ?? element)} is cut off or overflows`);
    }
  }

  // What has been scrolled out of a board's panel is hidden, and overlaps nothing.
  const SURFACES = `${PANELS}, .panel`;
  const outermost = shown(SURFACES).filter((each) => !each.parentElement.closest(SURFACES));
  for (const [index, first] of outermost.entries()) {
    for (const second of outermost.slice(index + 1)) {
      const [a, b] = [box(first), box(second)];
      if (
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 1 &&
        b.top < a.bottom - 1
      ) {
        faults.push(`${name(first)} overlaps ${name(second)}`);
      }
    }
  }
  return [...new Set(faults)];
}

export async function findAccessFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(() =>
    window.axe.run({ exclude: ['#art'] }, { resultTypes: ['violations'], preload: false }),
  );
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `axe: ${id} at ${nodes[0].target}`);
}

export async function faultsOf({ page }) {
  return [...(await page.evaluate(findLayoutFaults)), ...(await findAccessFaults(page))];
}
