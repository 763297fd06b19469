// A phone's line to the host: server-sent events down, and a POST for each message up. It comes back by itself after
// a lock, a reload, lost Wi-Fi or a restart.
const RETRY_MS = 1000;
const SILENCE_MS = 10_000; // The host sends something every four seconds.
const key = location.pathname.split("/")[1];

// Private browsing may refuse storage. The seat then lasts for as long as the page does.
function stored(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

export function connect({ onMessage, onLost }) {
  let stream = null;
  let token = "";
  let greeted = false;
  let secret = "";
  let timer = null;

  function openIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function drop() {
    clearTimeout(timer);
    if (!stream) return;
    stream.close();
    [stream, token, greeted] = [null, "", false];
    onLost();
  }

  function retry() {
    drop();
    openIn(RETRY_MS);
  }

  function open() {
    drop();
    openIn(SILENCE_MS);
    stream = new EventSource(`/${key}/events`);
    stream.onerror = retry;
    stream.onmessage = (event) => receive(JSON.parse(event.data));
  }

  function receive(message) {
    openIn(SILENCE_MS);
    if (message.token) {
      token = message.token;
      post({ do: "hello", secret: stored(`seat:${key}`) || secret });
    } else if (message.ping) post({ do: "pong" });
    else {
      if (message.secret) [secret, greeted] = [message.secret, true];
      if (message.seat) stored(`seat:${key}`, secret);
      onMessage(message);
    }
  }

  function post(message) {
    const used = token;
    const failed = () => used === token && retry();
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) };
    // Under "no-referrer", Safari and Firefox may give the origin as "null", which the host refuses.
    fetch(`/${key}/send/${used}`, { ...request, referrerPolicy: "same-origin" }).then((reply) => reply.ok || failed(), failed);
  }

  // A tap is never kept for later: by then it might answer another question.
  function send(message) {
    if (greeted) post(message);
    return greeted;
  }

  // A browser opens only six connections to a host, and each scan of the code makes a tab. The hidden ones give way.
  function comeForward() {
    stored("tab", String(Math.random()));
    open();
  }

  window.addEventListener("storage", (event) => event.key === "tab" && document.hidden && drop());
  // A phone that was locked can't tell whether its stream is still alive.
  document.addEventListener("visibilitychange", () => document.hidden || comeForward());
  window.addEventListener("online", () => document.hidden || open());
  comeForward();
  return send;
}
