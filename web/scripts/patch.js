// Patches the table in place, so that focus, scrolling and running animations survive a redraw.
import { Idiomorph } from "./idiomorph.js";

// Drawings are most of the HTML, and few of them change. Each goes through the patch as an empty
// shell, and only the shells that end up on the page are parsed. Drawings never nest.
const [OPENING, CLOSING] = ['<svg data-key="', "</svg>"];

// The HTML that each element was last patched to.
const sources = new WeakMap();
// These change without a patch, so their HTML does not tell how they stand.
const LIVE = /<(input|select|textarea|details)/;

function beforeNodeMorphed(old, fresh) {
  if (fresh.nodeType !== Node.ELEMENT_NODE) return true;
  const key = fresh.dataset.key;
  if (key === undefined) {
    const [before, source] = [sources.get(old), fresh.outerHTML];
    sources.set(old, source);
    return source !== before || LIVE.test(source);
  }
  // An element with `data-key` is not compared: its key says whether it has changed.
  sources.delete(old);
  if (old.dataset.key !== key) {
    for (const name of old.getAttributeNames()) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
    if (old.matches("ol")) renewList(old, fresh);
    else old.replaceChildren(...fresh.childNodes);
  }
  return false;
}

// The log grows at the top. Items that stay are not touched, and so are not laid out again.
function renewList(list, fresh) {
  const old = [...list.children];
  let next = null;
  for (const item of [...fresh.children].reverse()) {
    const source = item.outerHTML;
    const at = old.findLastIndex((each) => sources.get(each) === source);
    if (at < 0) {
      next = list.insertBefore(item, next);
      sources.set(item, source);
    } else {
      const [kept, ...dropped] = old.splice(at);
      for (const each of dropped) each.remove();
      next = kept;
    }
  }
  for (const each of old) each.remove();
}

function morph(root, html) {
  const drawings = new Map();
  let [outline, ...parts] = html.split(OPENING);
  for (const part of parts) {
    const [key, end] = [part.slice(0, part.indexOf('"')), part.indexOf(CLOSING)];
    drawings.set(key, OPENING + part.slice(0, end) + CLOSING);
    outline += `${OPENING}${key}" data-shell>${part.slice(end)}`;
  }
  Idiomorph.morph(root, outline, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  const shells = [...root.querySelectorAll("[data-shell]")];
  const parsed = document.createElement("div");
  parsed.innerHTML = shells.map((shell) => drawings.get(shell.dataset.key)).join("");
  for (const shell of shells) shell.replaceWith(parsed.firstChild);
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
