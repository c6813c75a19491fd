// Shows where the word under the pointer is typed. A click opens it there.

import { $, desk, sheet } from "./dom.js";
import { openInEditor, placeName } from "./editor.js";
import { markWords, wordsOf } from "./words.js";

const REACH = 4; // Pixels: the space between two words belongs to the nearer.

const label = $("#source");
let pointer = null;

function wordAt({ clientX, clientY }) {
  const paper = document.elementFromPoint(clientX, clientY)?.closest(".paper");
  if (!paper) return null;
  const page = [...sheet.children].indexOf(paper.parentElement);
  const box = paper.getBoundingClientRect();
  let nearest = null;
  wordsOf(page).forEach((word, number) => {
    const across = Math.abs(box.left + (word.left + word.width / 2) * box.width - clientX) - (word.width * box.width) / 2;
    const down = Math.abs(box.top + (word.top + word.height / 2) * box.height - clientY);
    const distance = Math.max(0, across) + down;
    if (across < REACH && down < (word.height * box.height) / 2 && !(nearest?.distance < distance)) {
      nearest = { word, page, number, distance, top: box.top + word.top * box.height };
    }
  });
  return nearest?.word.source ? nearest : null;
}

export function showSource() {
  const found = pointer && wordAt(pointer);
  markWords("pointed", found ? [[[found.page, found.number]]] : []);
  sheet.style.cursor = found ? "pointer" : "";
  label.hidden = !found;
  if (!found) return;
  const { source, value } = found.word;
  $("b", label).textContent = placeName(source);
  $("small", label).textContent = value ? `Shift+click for its value, at ${placeName(value)}` : "";
  const left = Math.min(pointer.clientX - label.offsetWidth / 2, innerWidth - label.offsetWidth - 8);
  label.style.left = `${Math.max(8, left)}px`;
  label.style.top = `${Math.max(0, found.top - label.offsetHeight - 6)}px`;
}

function point(event) {
  pointer = event;
  showSource();
}

desk.addEventListener("pointermove", point);
desk.addEventListener("pointerleave", () => point(null));
desk.addEventListener("scroll", showSource, { passive: true });
sheet.addEventListener("click", (event) => {
  const { source, value } = wordAt(event)?.word ?? {};
  if (source && event.detail < 2) openInEditor((event.shiftKey && value) || source);
});
