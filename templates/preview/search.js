// Finds words in the pages, whatever their case, their accents and the lines that they are cut over.

import { $, desk, folded } from "./dom.js";
import { shown } from "./pages.js";
import { readingPoint } from "./place.js";
import { goToWord, markWords, reading, wordsOf } from "./words.js";

const MOST_FOUND = 1000;

const field = $("#search");
let matches = [];
let current = 0;
let isWaiting = false; // To go to a match, once the words have come.

// Gives some words as one text, and the word that each of its letters is in. A hyphen may be typed as a space.
function indexed(words) {
  const texts = words.map((word) => spaced(word.text) + (word.isCut ? "\u00ad" : " "));
  return { text: texts.join(""), owners: texts.flatMap((text, number) => Array(text.length).fill(number)) };
}

const spaced = (text) => text.split(/[\s\-‐‑]+/).map(folded).join(" ");

function patternOf(query) {
  const letters = [...spaced(query).trim()].map((letter) => {
    if (letter === " ") return "[ \u00ad]*";
    const escaped = letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
    return /[\p{L}\p{N}]/u.test(letter) ? `${escaped}\u00ad?` : ` ?${escaped}`; // French puts a space before `:`.
  });
  return letters.length ? new RegExp(letters.join(""), "gu") : null;
}

function findAll(pattern) {
  const found = [];
  shown.pages.forEach((_, page) => {
    const words = wordsOf(page);
    const { text, owners } = (words.index ??= indexed(words));
    for (const match of text.matchAll(pattern)) {
      if (found.length === MOST_FOUND) return;
      const start = match.index + Number(match[0].startsWith(" "));
      const numbers = new Set(owners.slice(start, match.index + match[0].length));
      found.push([...numbers].map((number) => [page, number]));
    }
  });
  return found;
}

function showMatches() {
  const total = `${matches.length}${matches.length === MOST_FOUND ? "+" : ""}`;
  const none = reading.digest ? "None" : "…";
  const count = matches.length ? `${Math.min(current + 1, matches.length)}/${total}` : none;
  $("#found").textContent = field.value.trim() ? count : "";
  $("#previous-found").hidden = $("#next-found").hidden = matches.length < 2;
  markWords("found", matches);
  markWords("current", matches[current] ? [matches[current]] : []);
}

// Searches again, since the pages or their words have changed.
export function refreshSearch() {
  const pattern = patternOf(field.value);
  matches = pattern ? findAll(pattern) : [];
  // While new pages wait for their words, matches are missing that will be back.
  if (shown.is_read && matches.length) current = Math.min(current, matches.length - 1);
  if (isWaiting && matches.length) {
    const { index } = readingPoint();
    current = Math.max(0, matches.findIndex(([[page]]) => page >= index));
    goToWord(matches[current][0]);
  }
  isWaiting &&= !reading.digest;
  showMatches();
}

function step(by) {
  if (!matches.length) return;
  current = (current + by + matches.length) % matches.length;
  goToWord(matches[current][0]);
  showMatches();
}

export function startSearch() {
  field.focus();
  field.select();
}

// Ends the search, and tells whether there was one.
export function endSearch() {
  if (!field.value && document.activeElement !== field) return false;
  field.value = "";
  refreshSearch();
  desk.focus();
  return true;
}

field.oninput = () => {
  isWaiting = true;
  refreshSearch();
};
field.onkeydown = ({ key, shiftKey }) => {
  if (key === "Enter") step(shiftKey ? -1 : 1);
};
$("#previous-found").onclick = () => step(-1);
$("#next-found").onclick = () => step(1);
