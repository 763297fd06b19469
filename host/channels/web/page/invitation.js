// The panel with the code that phones scan. It stands aside once it has done its job, until it is asked for again.
import { shape } from "./cards.js";
import { button, draw, make, part } from "./dom.js";

const LINGER_MS = 90_000; // In a game, after the last phone joined.
const WORDY = 150; // Letters of advice.
let asked = null;
let joined = 0;
let timer = null;

function code(rows) {
  const dark = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  const attributes = { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": "The code to scan" };
  return shape("svg", attributes, shape("path", { d: dark.join("") }));
}

export function showInvitation({ invitation, scores, board, closed }, send, onHide) {
  const panel = part("invitation");
  const hide = () => {
    panel.hidden = true;
    onHide();
  };
  const claims = (!closed && invitation?.claims) || [];
  draw(part("claims"), claims, () => claims.map((tap) => button(tap.label, () => send([tap], null), "done")));
  if (!invitation || closed) {
    [panel.hidden, asked] = [true, null];
    return;
  }
  const playing = Boolean(board.status);
  const phones = scores.filter((score) => score.phone === "here").length;
  if (invitation.asked !== asked || phones > joined || !playing) {
    clearTimeout(timer);
    timer = null;
  }
  const complete = playing && phones === scores.length && (phones > joined || asked === null || !panel.dataset.playing);
  panel.hidden = complete || (panel.hidden && invitation.asked === asked);
  if (playing && !panel.hidden) timer ??= setTimeout(hide, LINGER_MS);
  [asked, joined, panel.dataset.playing] = [invitation.asked, phones, playing ? "yes" : ""];
  panel.classList.toggle("wordy", invitation.advice.length > WORDY);
  draw(panel, invitation, () => [
    make("h2", "", invitation.url ? "Scan to join" : "No phones yet"),
    ...(invitation.url ? [code(invitation.code), make("p", "url", invitation.url)] : []),
    make("p", "advice", invitation.advice),
    ...invitation.taps.map((tap) => button(tap.label, () => send([tap], null))),
    button("Hide", hide),
  ]);
}
