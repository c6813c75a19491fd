// Marks what the last save has changed, and steps through it.

import { $, sheet } from "./dom.js";
import { nameOf, shown } from "./pages.js";
import { goToWord, markWords, reading } from "./words.js";

let settled = { component: null, digests: [] }; // The pages as they were before the save that is being shown.
let changes = []; // Each is a list of [page, word]. If no word has changed, each is a page that looks different.
let changedPages = [];
let current = -1;

export function showChanges() {
  const { component, pages, busy, is_read: isRead } = shown;
  if (component !== settled.component) {
    settled = { component, digests: [] };
    changedPages = [];
  }
  const digests = pages.map((page) => page.digest);
  if (!busy && digests.join() !== settled.digests.join()) {
    const old = new Set(settled.digests);
    changedPages = digests.flatMap((digest, index) => (old.size && !old.has(digest) ? [index] : []));
    settled = { component, digests };
  }
  const isCurrent = reading.pages.map((page) => page.digest).join() === digests.join();
  const found = isCurrent && reading.changes.length ? reading.changes : isRead ? changedPages.map((page) => [[page]]) : [];
  if (JSON.stringify(found) !== JSON.stringify(changes)) current = -1;
  changes = found;
  const edited = new Set(changes.flatMap((change) => change.map(([page]) => page)));
  [...sheet.children].forEach((figure, index) => figure.classList.toggle("changed", edited.has(index)));
  markWords("edited", changes);
  showCurrent();
}

function showCurrent() {
  $("#changes").hidden = !changes.length;
  if (changes.length) $("#show-change").textContent = `Changed: ${nameOf(changes[Math.max(0, current)][0][0])}`;
  $("#change-count").textContent = changes.length > 1 ? `${Math.max(0, current) + 1}/${changes.length}` : "";
  $("#previous-change").hidden = $("#next-change").hidden = changes.length < 2;
  markWords("visited", changes[current] ? [changes[current]] : []);
}

export function stepThroughChanges(by) {
  if (!changes.length) return;
  current = current < 0 && by < 0 ? changes.length - 1 : (current + by + changes.length) % changes.length;
  goToWord(changes[current][0]);
  showCurrent();
}

$("#show-change").onclick = $("#next-change").onclick = () => stepThroughChanges(1);
$("#previous-change").onclick = () => stepThroughChanges(-1);
