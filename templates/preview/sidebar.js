// Lists the components with their faulty cards, and the chapters of the one that is shown.

import { $, copyOf, counted, desk, element, fill } from "./dom.js";
import { shown } from "./pages.js";
import { goTo, readingPoint } from "./place.js";
import { reading } from "./words.js";

const MOST_FAULTY = 5;
const ABOVE_A_HEADING = 40; // Pixels.

const outline = $("#outline");
let headings = [];
let wanted = null; // The faulty part to go to, once its component is shown.

export const addressOf = (id) => `#${encodeURIComponent(id)}`;

export function goToFault(id, part) {
  wanted = { id, part };
  location.hash = addressOf(id);
  goToWanted();
}

function goToWanted() {
  if (wanted?.id !== shown.component || shown.busy) return;
  const named = shown.pages.findIndex((page) => page.part === wanted.part);
  const index = named < 0 ? shown.pages.findIndex((page) => page.is_faulty) : named;
  wanted = null;
  goTo(index, 0, 0.5, ABOVE_A_HEADING);
}

function componentEntry({ id, kind, title, errors, faulty, current }) {
  const entry = copyOf("#component-entry");
  Object.assign($("a", entry), { href: addressOf(id), ariaCurrent: current, title: `${kind} · ${id}` });
  entry.classList.toggle("failing", errors > 0);
  $("span", entry).textContent = title;
  $("small", entry).textContent = errors ? counted(errors, "error") : kind;
  for (const part of faulty.slice(0, MOST_FAULTY)) {
    const button = element("button", part.replace(/^the /, "").replaceAll("`", ""), { onclick: () => goToFault(id, part) });
    $("ul", entry).appendChild(element("li", "")).append(button);
  }
  return entry;
}

function headingEntry({ title, level, page, top, number }) {
  const entry = element("li", "", { className: `level-${level}` });
  const button = entry.appendChild(element("button", ""));
  button.append(element("span", title), element("small", number));
  button.onclick = () => {
    goTo(page, level === 1 ? 0 : top, 0.5, ABOVE_A_HEADING);
    closeOutline();
    desk.focus();
  };
  return entry;
}

// A deck is listed by its cards, and anything else by its bookmarks.
function headingsOf({ pages, finish }) {
  if (!["cut", "punched"].includes(finish)) return reading.outline.map((each) => ({ ...each, number: each.page + 1 }));
  const faces = pages.map(({ label }, page) => ({ title: label, level: 1, page, top: 0, number: "" }));
  return faces.filter(({ title }) => !title.startsWith("Back of "));
}

// Marks the chapter that is being read, and unfolds its sections.
function followReader() {
  const { index, share } = readingPoint();
  const isPassed = ({ page, top, level }) => page < index || (page === index && (level === 1 || top <= share));
  const here = headings.findLastIndex(isPassed);
  const chapter = headings.findLastIndex(({ level }, number) => level === 1 && number <= here);
  let above = -1;
  [...outline.children].forEach((entry, number) => {
    if (headings[number].level === 1) above = number;
    entry.hidden = headings[number].level > 1 && above !== chapter;
    entry.firstElementChild.ariaCurrent = number === here;
  });
}

export function showSidebar({ title, components, component }) {
  $("#game").textContent = title;
  if (fill($("#components"), components.map((each) => ({ ...each, current: each.id === component })), componentEntry)) {
    ($("#components [aria-current=true]")?.parentElement ?? $("nav")).append(outline);
  }
  headings = headingsOf(shown);
  fill(outline, headings, headingEntry);
  outline.hidden = $("#show-outline").hidden = headings.length < 2;
  followReader();
  goToWanted();
}

// Closes the list of chapters that a narrow window shows on demand, and tells whether it was open.
export function closeOutline() {
  const wasOpen = outline.classList.contains("open");
  outline.classList.remove("open");
  $("#show-outline").ariaExpanded = false;
  return wasOpen;
}

desk.addEventListener("scroll", followReader, { passive: true });
$("#show-outline").onclick = () => {
  $("#show-outline").ariaExpanded = outline.classList.toggle("open");
};
