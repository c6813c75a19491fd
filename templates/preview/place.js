// Keeps the reader's place: a point of a page, and the words there, which find it again when the pages change.

import { desk, folded, paperOf, recalled, remember, sheet } from "./dom.js";

const READING_LINE = 0.3; // How far down the window people read.
const PROBES = 12; // Lines. The first may be the very one that is edited.
const PROBE_LETTERS = 48;

let component = null;
let pages = [];
let restoredTop = null;
let pointer = null;

// Gives where a page is in the window.
function boxOf(index) {
  const frame = desk.getBoundingClientRect();
  const { left, top, width, height } = paperOf(index).getBoundingClientRect();
  return { left: left - frame.left, top: top - frame.top, width, height };
}

// Gives the page at some height of the window. Of those that stand side by side, it is the nearest to `x`.
function pageAt(x, y) {
  const figures = [...sheet.children];
  let index = figures.findIndex((figure) => figure.offsetTop + figure.offsetHeight > desk.scrollTop + y);
  if (index < 0) return figures.length - 1;
  while (figures[index + 1]?.offsetTop === figures[index].offsetTop && boxOf(index + 1).left < x) index += 1;
  return index;
}

const lettersOf = (page) => (page.letters ??= page.lines.map(([, text]) => folded(text)));

function probesFrom(index, y) {
  const lines = pages.slice(index, index + PROBES).flatMap((page, after) => {
    const { top, height } = boxOf(index + after);
    return lettersOf(page).map((text, line) => ({ text, index: index + after, y: top + page.lines[line][0] * height }));
  });
  const from = Math.max(0, lines.findIndex((line) => line.y >= y || line.index > index));
  return lines.slice(from, from + PROBES).map((line, number) => {
    const following = lines.slice(from + number, from + number + PROBE_LETTERS).map(({ text }) => text);
    return { ...line, text: following.join("").slice(0, PROBE_LETTERS) };
  });
}

function note() {
  if (!pages.length) return;
  const y = READING_LINE * desk.clientHeight;
  const index = pageAt(pointer?.x ?? 0, y);
  const { top, height } = boxOf(index);
  const place = { index, share: (y - top) / height, y, digest: pages[index].digest, probes: probesFrom(index, y) };
  remember(`place/${component}`, desk.scrollTop ? place : null);
}

export function notePlace() {
  if (desk.scrollTop === restoredTop) return; // It is not the reader who scrolled.
  restoredTop = null;
  note();
}

// Gives the page and the line that some letters start on, if they are printed only once.
function find(letters, within) {
  const texts = within.map((page) => lettersOf(page).join(""));
  const whole = texts.join("");
  let at = whole.indexOf(letters);
  if (at < 0 || whole.includes(letters, at + 1)) return null;
  const index = texts.findIndex((text) => (at -= text.length) < 0);
  at += texts[index].length;
  const line = lettersOf(within[index]).findIndex((text) => (at -= text.length) < 0);
  return { index, share: within[index].lines[line][0] };
}

// Gives the reader's place among some pages: which page, how far down it, and how far down the window that goes.
export function placeAmong(name, within) {
  const place = recalled(`place/${name}`);
  if (!place || !within.length) return null;
  if (within[place.index]?.digest === place.digest) return place;
  const twins = within.flatMap((page, index) => (page.digest === place.digest ? [index] : []));
  if (twins.length === 1) return { ...place, index: twins[0] };
  for (const probe of place.probes) {
    const found = probe.text && find(probe.text, within);
    // Words that are still on their page leave that page where it is.
    if (found) return found.index === probe.index ? place : { ...found, y: probe.y };
  }
  return { ...place, index: Math.min(place.index, within.length - 1) };
}

// Scrolls to the reader's place. It is noted afresh only on pages that have `settled`, since others come and go.
export function restorePlace(name, shown, settled) {
  component = name;
  pages = shown;
  const place = placeAmong(name, shown);
  if (place && paperOf(place.index)) {
    const { top, height } = boxOf(place.index);
    desk.scrollTop = Math.round(desk.scrollTop + top + place.share * height - place.y);
  } else {
    desk.scrollTop = 0;
  }
  restoredTop = desk.scrollTop;
  if (settled && place && pages[place.index].digest !== place.digest) note();
}

// Makes a change of scale, and leaves where it is the point of the page that is at (x, y) in the window.
export function aroundPoint(change, x = null, y = desk.clientHeight / 2) {
  if (!pages.length) return change();
  const index = pageAt(x ?? pointer?.x ?? desk.clientWidth / 2 - 1, y);
  const before = boxOf(index);
  const across = Math.min(1, Math.max(0, ((x ?? desk.clientWidth / 2) - before.left) / before.width));
  const down = (y - before.top) / before.height;
  const wasBeside = x === null && (across < 0.02 || across > 0.98); // As either page of a spread is.
  change();
  const after = boxOf(index);
  desk.scrollLeft += after.left + (wasBeside ? 0.5 : across) * after.width - (x ?? desk.clientWidth / 2);
  desk.scrollTop += after.top + down * after.height - y;
  pointer = { x: boxOf(index).left + 1 };
  note();
}

// Scrolls to a point of a page, and takes that page for the one that is being read.
export function goTo(index, down = 0, across = 0.5, y = READING_LINE * desk.clientHeight) {
  if (!paperOf(index)) return;
  const { left, top, width, height } = boxOf(index);
  const x = left + across * width;
  if (x < 0 || x > desk.clientWidth) desk.scrollLeft += x - desk.clientWidth / 2;
  desk.scrollTop += top + down * height - y;
  pointer = { x: boxOf(index).left + 1 };
  note();
}

// Gives the page that is being read, and how far down it.
export function readingPoint() {
  const y = READING_LINE * desk.clientHeight;
  const index = pageAt(pointer?.x ?? 0, y);
  return index < 0 ? { index: 0, share: 0 } : { index, share: (y - boxOf(index).top) / boxOf(index).height };
}

desk.addEventListener("scroll", notePlace, { passive: true });
// Of a spread, the page that is read is the one that was last pointed at.
sheet.addEventListener("pointermove", ({ clientX, target }) => {
  if (target.closest(".paper")) pointer = { x: clientX - desk.getBoundingClientRect().left };
});
