// A phone's line to the host. It comes back by itself after a lock, a reload, lost Wi-Fi or a restart.
const RETRY_MS = 1000;
const SILENCE_MS = 10_000; // The host sends something every four seconds.
const key = location.pathname.split("/")[1];

// Private browsing may refuse storage. The seat then lasts for as long as the page does.
function stored(value) {
  try {
    if (value) localStorage.setItem(`seat:${key}`, value);
    return localStorage.getItem(`seat:${key}`) ?? "";
  } catch {
    return "";
  }
}

export function connect({ onMessage, onLost }) {
  let socket = null;
  let secret = "";
  let timer = null;

  function openIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function drop() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    onLost();
  }

  function open() {
    drop();
    openIn(SILENCE_MS);
    socket = new WebSocket(`ws://${location.host}/${key}/socket`);
    socket.onopen = () => send({ do: "hello", secret: stored() || secret });
    socket.onclose = () => {
      drop();
      openIn(RETRY_MS);
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      openIn(SILENCE_MS);
      secret = message.secret ?? secret;
      if (message.seat) stored(secret);
      onMessage(message);
    };
  }

  // A tap is never kept for later: by then it might answer another question.
  function send(message) {
    const ready = socket?.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify(message));
    return ready;
  }

  // A phone that was locked can't tell whether its socket is still alive.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  window.addEventListener("online", open);
  open();
  return send;
}
