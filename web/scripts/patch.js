// Patches the table in place, so that focus, scrolling and running animations survive a redraw.
import { Idiomorph } from "./idiomorph.js";

// An element with `data-key` is kept or replaced whole, which is far quicker than comparing it.
function beforeNodeMorphed(old, fresh) {
  const key = fresh.dataset?.key;
  if (key === undefined) return true;
  if (old.dataset.key !== key) {
    for (const name of old.getAttributeNames()) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
    old.replaceChildren(...fresh.childNodes);
  }
  return false;
}

// Drawings are most of the HTML, and few of them change. Each goes through the patch as an empty
// shell, and only the shells that end up on the page are parsed. Drawings never nest.
const [OPENING, CLOSING] = ['<svg data-key="', "</svg>"];

function morph(root, html) {
  const drawings = new Map();
  let [outline, ...parts] = html.split(OPENING);
  for (const part of parts) {
    const [key, end] = [part.slice(0, part.indexOf('"')), part.indexOf(CLOSING)];
    drawings.set(key, OPENING + part.slice(0, end) + CLOSING);
    outline += `${OPENING}${key}" data-shell>${part.slice(end)}`;
  }
  Idiomorph.morph(root, outline, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  for (const shell of root.querySelectorAll("[data-shell]")) {
    shell.outerHTML = drawings.get(shell.dataset.key);
  }
}

export function patch(root, html) {
  const hadFocus = root.contains(document.activeElement);
  const watched = root.querySelector("[data-follow]")?.dataset.follow;
  morph(root, html);
  document.dispatchEvent(new Event("patched"));
  if (hadFocus && !root.contains(document.activeElement)) {
    const next = root.querySelector("[data-play]") ?? root.querySelector("h1");
    next?.focus({ preventScroll: true });
  }
  const hinted = root.querySelector("[data-hint]");
  if (hinted) return hinted.scrollIntoView({ block: "nearest", inline: "nearest" });
  // When the value of `data-follow` changes, its element is where the action has moved to.
  const followed = root.querySelector("[data-follow]");
  if (!followed || followed.dataset.follow === watched) return;
  if (!followed.matches("h1")) return followed.scrollIntoView({ block: "nearest" });
  scrollTo(0, 0);
  followed.focus({ preventScroll: true });
}
