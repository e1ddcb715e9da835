// A browser opens a dialog, goes full screen or reads the clipboard only when the user has just pressed something.
// The game acts when a finger comes down, but for the browser that counts only once it has been lifted.

const fingers = new Set();
let waiting = [];

function release() {
  for (const action of waiting.splice(0)) action();
}

addEventListener("pointerdown", (event) => event.pointerType !== "mouse" && fingers.add(event.pointerId), true);
addEventListener("pointercancel", (event) => fingers.delete(event.pointerId), true);
addEventListener("pointerup", (event) => (fingers.delete(event.pointerId), release()), true);
addEventListener("keydown", (event) => event.key !== "Escape" && release(), true);

export function withGesture(action) {
  if (!fingers.size && navigator.userActivation?.isActive !== false) action();
  else waiting = [action];
}
