// Lays the pages out on the desk, at the reader's zoom.

import { $, copyOf, desk, recalled, remember, sheet } from "./dom.js";
import { aroundPoint, notePlace, placeAmong, restorePlace } from "./place.js";

const RESOLUTIONS = [72, 108, 144, 216, 288, 432]; // In ppi: those that the server draws.
const MOST_PIXELS = 5000;
const TRUE_SIZE = 96 / 25.4; // CSS pixels in a millimetre.
const LARGEST_FIT = { cut: 1.1, punched: 2 }; // Times the true size; 1.5 for anything else.
const MARGIN = 28; // The padding of #pages.
const LONGEST_WAIT = 2000; // Milliseconds for which old pages stay while the new pictures come.

export let shown = { component: null, pages: [] };

export const nameOf = (index) => shown.pages[index]?.label || `page ${index + 1}`;

function scalesOf({ pages, finish, component }) {
  // A screen's panels are to be read, so the narrowest page sets the scale, and the long outside shrinks to fit.
  const narrowest = pages.reduce((least, page) => Math.min(least, page.width), pages[0]?.width ?? 1);
  const zoomed = recalled(`zoom/${component}`) ?? 1;
  const room = desk.clientWidth - 2 * MARGIN;
  const isBound = finish === "stitched" && pages.length > 2;
  const fitted = Math.min(room / (isBound ? 2 * narrowest : narrowest), TRUE_SIZE * (LARGEST_FIT[finish] ?? 1.5));
  const scale = Math.max(0.2, fitted * zoomed);
  const own = pages.map((page) => Math.max(0.2, Math.min(scale, (room / page.width) * zoomed)));
  // A spread that is zoomed out of the window becomes single pages.
  return { scale, own, narrowest, inSpreads: isBound && 2 * narrowest * scale <= room + 1 };
}

function addressOf(page, scale) {
  const wanted = Math.min(scale * devicePixelRatio * 1.25, MOST_PIXELS / Math.max(page.width, page.height)) * 25.4;
  return `pages/${page.digest}-${RESOLUTIONS.find((ppi) => ppi >= wanted) ?? RESOLUTIONS.at(-1)}.png`;
}

function arrange() {
  const { scale, own, narrowest, inSpreads } = scalesOf(shown);
  sheet.className = inSpreads ? "spreads" : (shown.finish ?? "");
  sheet.style.setProperty("--mm", `${scale}px`);
  sheet.style.setProperty("--width", narrowest);
  sheet.style.setProperty("--cut", shown.cut ?? "none");
  shown.pages.forEach((page, index) => {
    sheet.children[index].style.setProperty("--mm", `${own[index]}px`);
    const address = addressOf(page, own[index]);
    const picture = $("img", sheet.children[index]);
    // A picture that failed had left the server's pages for a while, and may be back.
    const failed = picture.complete && !picture.naturalWidth;
    if (picture.getAttribute("src") !== address || failed) picture.src = address;
  });
}

// Tells whether the pages on the desk are better than those of a state, such as a server's that has just started.
function areWorthKeeping(state) {
  const isSame = state.component === shown.component || !state.component;
  return isSame && shown.pages.length > 0 && (!state.pages.length || (state.is_opening && !shown.is_opening));
}

// Fetches the pictures that a state would put in the window in place of others.
export async function loadPictures(state) {
  if (state.component !== shown.component || !shown.pages.length || areWorthKeeping(state)) return;
  notePlace();
  const { own } = scalesOf(state);
  const index = placeAmong(state.component, state.pages)?.index ?? 0;
  const isInView = ({ offsetTop, offsetHeight }) =>
    offsetTop + offsetHeight > desk.scrollTop && offsetTop < desk.scrollTop + desk.clientHeight;
  const reach = [...sheet.children].filter(isInView).length;
  const loads = state.pages.flatMap((page, number) => {
    const isNew = page.digest !== shown.pages[number]?.digest;
    if (!isNew || number < index - reach / 2 || number >= index + reach) return [];
    return [Object.assign(new Image(), { src: addressOf(page, own[number]) }).decode()];
  });
  if (!loads.length) return;
  await Promise.race([Promise.allSettled(loads), new Promise((resume) => setTimeout(resume, LONGEST_WAIT))]);
}

export function showPages(state) {
  if (areWorthKeeping(state)) {
    shown = { ...shown, is_outdated: true };
    return;
  }
  notePlace();
  if (state.component !== shown.component) sheet.replaceChildren();
  while (sheet.children.length > state.pages.length) sheet.lastElementChild.remove();
  state.pages.forEach((page, index) => {
    const figure = sheet.children[index] ?? sheet.appendChild(copyOf("#page"));
    figure.style.setProperty("--width", page.width);
    figure.style.setProperty("--height", page.height);
    figure.classList.toggle("faulty", page.is_faulty);
    Object.assign($("figcaption", figure), { textContent: page.label || index + 1, title: page.label });
    $("img", figure).alt = page.label || `Page ${index + 1}`;
  });
  shown = state;
  arrange();
  restorePlace(shown.component, shown.pages, !state.busy);
}

// With no factor, fits the window. `x` and `y` are the point of the desk that stays put.
export function zoom(factor, x, y) {
  const key = `zoom/${shown.component}`;
  remember(key, factor ? Math.min(4, Math.max(0.25, (recalled(key) ?? 1) * factor)) : 1);
  aroundPoint(arrange, x, y);
}

new ResizeObserver(() => {
  arrange();
  restorePlace(shown.component, shown.pages, false);
}).observe(desk);
$("#smaller").onclick = () => zoom(1 / Math.SQRT2);
$("#larger").onclick = () => zoom(Math.SQRT2);
$("#fit").onclick = () => zoom();
desk.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return; // A pinch on a trackpad comes as this too.
  event.preventDefault();
  const { left, top } = desk.getBoundingClientRect();
  zoom(2 ** (-Math.max(-25, Math.min(25, event.deltaY)) / 100), event.clientX - left, event.clientY - top);
}, { passive: false });
