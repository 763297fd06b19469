// Keeps the screen on while the host is there. A browser takes the lock back whenever the page is hidden, and
// offers one only on loopback or HTTPS.

let lock = null;
let turn = Promise.resolve();

async function settle() {
  const { status } = document.body.dataset;
  const wanted = Boolean(status) && status !== "gone" && !document.hidden;
  const held = Boolean(lock) && !lock.released;
  if (wanted && !held) lock = await navigator.wakeLock.request("screen");
  else if (held && !wanted) await lock.release();
}

function update() {
  turn = turn.then(settle).catch(() => {}); // Refused, as on a low battery: the next change tries again.
}

if (navigator.wakeLock) {
  new MutationObserver(update).observe(document.body, { attributeFilter: ["data-status"] });
  document.addEventListener("visibilitychange", update);
  document.addEventListener("click", update); // Safari wants a touch first.
  update();
}
