// One player's view of the game: their hand, what they may do, who drinks and their total. It knows no game.
import { card, showCentre, turning } from "./cards.js";
import { button, draw, make, naming, part, total } from "./dom.js";
import { connect } from "./link.js";
import { recapParts } from "./recap.js";
import { HAND, TapPanel } from "./taps.js";

const NO_SEAT = { cards: [], badges: [], played: [], safe: null };
const ADVICE_MS = 15_000;
const panel = new TapPanel(part("taps"), press);
let view = null;
let farewell = "";
let lostSince = null;

const send = connect({
  onMessage(message) {
    farewell = message.dismissed ?? (message.secret ? "" : farewell);
    lostSince = null;
    if (message.error || message.free) part("error").textContent = message.error ?? "";
    if (message.free) showLobby(message);
    if (message.view) showGame(message.seat, message.view);
    if (message.free || message.view) showLink("");
  },
  onLost() {
    lostSince ??= Date.now();
    const long = Date.now() - lostSince > ADVICE_MS;
    const trying = long ? "Can't reach the table. Check the Wi-Fi, or scan the code again." : "Reconnecting…";
    if (farewell) part("game").hidden = part("lobby").hidden = true;
    showLink(farewell || (view?.closed ? "" : trying));
  },
});

function showLink(text) {
  part("link").textContent = text;
  document.body.classList.toggle("lost", Boolean(text));
}

function press(taps) {
  return send({ do: "press", question: view.question, picks: taps.map((tap) => tap.meaning) });
}

function sit(name) {
  part("error").textContent = "";
  send({ do: "sit", name });
}

function showLobby({ free, taken }) {
  view = null;
  [part("lobby").hidden, part("game").hidden, document.title] = [false, true, "Partyhost"];
  document.body.classList.remove("turn");
  part("name").placeholder = free.length ? "Or type your name" : "Type your name";
  const choice = (className) => (name) => button(name, () => sit(name), className);
  draw(part("names"), [free, taken], () => [...free.map(choice("")), ...taken.map(choice("unlikely"))]);
}

function showHand(seat) {
  const down = seat.safe === null ? seat.played : [];
  const taps = seat.cards.map((code) => view.taps.find((tap) => tap.group === HAND && tap.label === code));
  const { length } = seat.cards;
  const kept = length > 1 && !down.length && !taps.some(Boolean); // It is only there to be looked at.
  part("hand").style.setProperty("--across", length > 12 ? 6 : length > 6 || kept ? 4 : 3);
  part("hand").classList.toggle("kept", kept);
  draw(part("hand"), [seat.cards, taps, down], () =>
    seat.cards.map((code, at) => {
      const element = button(card(code), () => taps[at] && press([taps[at]]), "play");
      element.ariaPressed = down.includes(code);
      element.ariaDisabled = !taps[at];
      if (down.length > 1 && down.includes(code)) element.dataset.order = down.indexOf(code) + 1;
      return element;
    }),
  );
  const shown = seat.safe === null ? [] : seat.played;
  part("played").hidden = !shown.length;
  part("played").dataset.safe = seat.safe ?? "";
  draw(part("played"), [shown, seat.safe], () => [
    make("div", "", ...shown.map((code) => turning(code))),
    make("figcaption", "", seat.safe ? "✓ Yours" : "✗ Yours"),
  ]);
}

function showWords(name, me) {
  const { closed, recap } = view;
  const between = recap || !view.board.status;
  const prompt = closed ? "Good night" : recap ? "Game over" : between ? "You're in." : view.prompt;
  const waiting = view.scores.filter((score) => score.asked && score !== me).map((score) => score.name);
  const others = view.taps.length && !me.asked && waiting.length ? `Waiting for ${waiting.join(", ")}. ` : "";
  draw(part("prompt"), [prompt, view.player], () => naming(prompt, view.player === name ? null : view.player));
  // The host's examples are words to say, which whoever has buttons doesn't need.
  const spoken = view.examples.includes('"') || !view.taps.length;
  part("examples").textContent = between && !closed ? view.prompt : others + (spoken || closed ? "" : view.examples);
  const drinks = closed ? [] : view.drinks;
  draw(part("drinks"), [drinks, me.due], () => [
    ...(me.due && !closed ? [make("span", "you", `You: ${me.due}`)] : []),
    ...(me.due && drinks.length === 1 && view.scores.filter((score) => score.due).length === 1 ? [] : drinks.map((text) => make("small", "", text))),
  ]);
}

function showGame(name, next) {
  const before = view;
  view = next;
  const { board, recap } = view;
  const me = view.scores.find((score) => score.name === name);
  const seat = (!recap && board.seats.find((each) => each.name === name)) || NO_SEAT;
  const turn = me.asked && view.taps.length > 0;
  [part("lobby").hidden, part("game").hidden] = [true, false];
  if (turn && before && before.question !== view.question && (!document.body.classList.contains("turn") || before.board.status !== board.status)) {
    navigator.vibrate?.(150);
  }
  document.body.classList.toggle("turn", turn);
  document.title = turn ? "Your turn" : "Partyhost";
  part("me").textContent = name;
  draw(part("mine"), [me.sips, me.points], () => [total(me)]);
  const badges = [...seat.badges, me.note].filter(Boolean);
  draw(part("badges"), badges, () => badges.map((text) => make("span", "badge", text)));
  part("status").textContent = view.closed ? "" : board.status ? `${view.title} · ${board.status}` : recap ? view.title : view.scores.map((score) => score.name).join(" · ");
  showWords(name, me);
  showCentre(part("centre"), view.closed ? [] : board.centre);
  const row = recap ? [] : board.row;
  const pile = (each) => make("span", each.possible ? "" : "ruled-out", make("b", "", each.label), "•".repeat(each.cards.length));
  draw(part("row"), row, () => row.map(pile));
  draw(part("recap"), recap, () => (recap ? recapParts(recap) : []));
  showHand(seat);
  panel.show(view);
  document.body.dataset.question = view.question;
}

part("newcomer").addEventListener("submit", (event) => {
  event.preventDefault();
  sit(part("name").value);
});
part("me").addEventListener("click", () => part("leaving").showModal());
part("stay").addEventListener("click", () => part("leaving").close());
part("stand").addEventListener("click", () => {
  send({ do: "stand" });
  part("leaving").close();
});
