// What every module needs of the page. What comes from a game is only ever set as text.

export const $ = (selector, within = document) => within.querySelector(selector);
export const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const recalled = (key) => JSON.parse(sessionStorage.getItem(key));
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));

export const desk = $("#desk");
export const sheet = $("#pages");
export const paperOf = (index) => sheet.children[index]?.firstElementChild;

export function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// Gives the nodes of a message, whose `code` is between backquotes.
export function withCode(text) {
  return text.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? element("code", piece) : piece));
}

// Fills a list, and tells whether it has changed. One that has not keeps its scroll, focus and selection.
export function fill(list, items, entry) {
  const key = JSON.stringify(items);
  if (list.filledWith === key) return false;
  list.filledWith = key;
  list.replaceChildren(...items.map(entry));
  return true;
}

// Gives a text without its case, its accents, its spaces and its hyphens, and with one kind of quote.
export function folded(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\p{M}\p{Cf}\s\-‐‑−]/gu, "").replace(/['«»“”„‘’]/g, '"')
    .replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("ß", "ss");
}
