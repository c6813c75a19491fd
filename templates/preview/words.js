// Holds the words of the pages, which come a little after their pictures, and draws marks over them.

import { element, paperOf, sheet } from "./dom.js";
import { shown } from "./pages.js";
import { goTo } from "./place.js";

const NOTHING = { digest: "", pages: [], outline: [], changes: [] };

export let reading = NOTHING;

function placeOf(listed) {
  const [path, line, column, cell] = listed ?? [];
  return listed && { path, line, column, cell };
}

function wordOf([text, left, top, width, height, isCut, source, value]) {
  return { text, left, top, width, height, isCut, source: placeOf(source), value: placeOf(value) };
}

// Fetches the words that a state names, unless they are here already.
export async function loadWords(state, signal) {
  if (state.component && state.component !== reading.component) reading = NOTHING;
  if (!state.reading || state.reading === reading.digest) return;
  const response = await fetch(`words/${state.reading}.json`, { signal });
  if (!response.ok) return; // There are newer ones, which the next state will name.
  const { pages, outline, changes } = await response.json();
  const worded = pages.map(({ digest, words }) => ({ digest, words: words.map(wordOf) }));
  reading = { digest: state.reading, component: state.component, pages: worded, outline, changes };
}

// Gives the words of a page on the desk, or none if it has changed since they were read.
export function wordsOf(index) {
  const digest = shown.pages[index]?.digest;
  const isSame = (page) => page?.digest === digest;
  return (isSame(reading.pages[index]) ? reading.pages[index] : reading.pages.find(isSame))?.words ?? [];
}

// Marks passages with a class, in place of those that had it. A passage is a list of [page, word].
export function markWords(kind, passages) {
  for (const old of sheet.querySelectorAll(`.${kind}`)) old.remove();
  for (const passage of passages) {
    for (const { page, left, top, right, bottom } of linesOf(passage)) {
      const mark = paperOf(page).appendChild(element("i", "", { className: kind }));
      mark.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
    }
  }
}

function linesOf(passage) {
  const lines = [];
  for (const [page, number] of passage) {
    const word = wordsOf(page)[number];
    if (!word) continue;
    const last = lines.at(-1);
    if (last?.page === page && Math.abs(last.top - word.top) < word.height / 2 && word.left > last.left) {
      last.right = word.left + word.width;
    } else {
      lines.push({ page, left: word.left, top: word.top, right: word.left + word.width, bottom: word.top + word.height });
    }
  }
  return lines;
}

export function goToWord([page, number]) {
  const word = wordsOf(page)[number];
  goTo(page, word?.top, word?.left);
}
