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

export function patch(root, html) {
  const hadFocus = root.contains(document.activeElement);
  const watched = root.querySelector("[data-follow]")?.dataset.follow;
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  document.dispatchEvent(new Event("patched"));
  if (hadFocus && !root.contains(document.activeElement)) {
    root.querySelector("[data-play]")?.focus({ preventScroll: true });
  }
  // When the value of `data-follow` changes, its element is where the action has moved to.
  const followed = root.querySelector("[data-follow]");
  if (!followed || followed.dataset.follow === watched) return;
  if (!followed.matches("h1")) return followed.scrollIntoView({ block: "nearest" });
  scrollTo(0, 0);
  followed.focus({ preventScroll: true });
}
