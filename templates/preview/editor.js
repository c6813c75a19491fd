// Asks the server to open a place in the author's editor, and says how that went.

import { $, withCode } from "./dom.js";

const SHOWN_FOR = 5000; // Milliseconds.

let timer = null;

export const placeName = ({ path, line, cell }) => (cell ? `${path}, cell ${cell}` : `${path}:${line}`);

function say(message) {
  $("#toast").replaceChildren(...withCode(message));
  clearTimeout(timer);
  timer = setTimeout(() => $("#toast").replaceChildren(), SHOWN_FOR);
}

export async function openInEditor(place) {
  const { path, line, column, cell } = place;
  if (cell) return say(`This is in \`${placeName(place)}\`. Open it in your spreadsheet program.`);
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  const response = await fetch("open", { ...request, body: JSON.stringify({ path, line, column }) }).catch(() => null);
  const answer = response ? await response.text() : "The server has stopped.";
  if (response?.ok) return say(`Opened \`${placeName(place)}\` in ${answer}.`);
  const isCopied = await navigator.clipboard?.writeText(`${path}:${line}:${column}`).then(() => true, () => false);
  return say(isCopied ? `${answer} \`${placeName(place)}\` is on the clipboard.` : answer);
}
