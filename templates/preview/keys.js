// The keyboard. Its keys move the pages wherever the last click was.

import { stepThroughChanges } from "./changes.js";
import { closeRemarks, foldErrors } from "./diagnostics.js";
import { desk } from "./dom.js";
import { zoom } from "./pages.js";
import { endSearch, startSearch } from "./search.js";
import { closeOutline } from "./sidebar.js";

const LINE = 48; // Pixels.

const turn = (screens) => desk.scrollBy(0, screens * (desk.clientHeight - LINE));

const ANYWHERE = {
  Escape: () => closeRemarks() || closeOutline() || endSearch() || foldErrors(),
  PageDown: () => turn(1),
  PageUp: () => turn(-1),
};
const OUTSIDE_THE_SEARCH = {
  ArrowDown: () => desk.scrollBy(0, LINE),
  ArrowUp: () => desk.scrollBy(0, -LINE),
  Home: () => desk.scrollTo(0, 0),
  End: () => desk.scrollTo(0, desk.scrollHeight),
  "/": startSearch,
  n: () => stepThroughChanges(1),
  N: () => stepThroughChanges(-1),
  "+": () => zoom(Math.SQRT2),
  "=": () => zoom(Math.SQRT2),
  "-": () => zoom(1 / Math.SQRT2),
  0: () => zoom(),
};

function actionOf({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey) return key === "f" && !altKey ? startSearch : null;
  const notice = target.closest(".notices > *");
  if (key !== "Escape" && notice?.scrollHeight > notice?.clientHeight) return null; // A long list scrolls by itself.
  if (key === " ") return target.closest("input, button, summary") ? null : () => turn(shiftKey ? -1 : 1);
  return ANYWHERE[key] ?? (target.closest("input") ? null : OUTSIDE_THE_SEARCH[key]);
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
