// Enlarges the projector's board as far as it still fits the window.

const NARROWEST = 860;
const STEP = 0.1;

function fit() {
  const frame = document.querySelector(".projector main");
  if (!frame) return;
  const board = frame.firstElementChild;
  const overflows = () => frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;
  let zoom = Math.max(1, frame.clientWidth / NARROWEST);
  board.style.zoom = zoom;
  while (zoom > 1 && overflows()) board.style.zoom = zoom = Math.max(1, zoom - STEP);
}

document.addEventListener("patched", fit);
addEventListener("resize", fit);
