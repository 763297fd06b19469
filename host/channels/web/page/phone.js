// One player's view of the game: their hand, what they may do, who drinks and their total. It knows no game.
import { card, showCentre, turning } from "./cards.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, called, draw, make, naming, part, total } from "./dom.js";
import { HelpText } from "./help.js";
import { connect } from "./link.js";
import { recapParts } from "./recap.js";
import { showRules } from "./rules.js";
import { offerToSave } from "./saving.js";
import { HAND, ruledOutIn, TapPanel } from "./taps.js";

const NO_SEAT = { cards: [], badges: [], played: [], safe: null };
const ADVICE_MS = 15_000;
const MOST_NAMED = 3;
const LONG_NAME = 12;
const SAVINGS = ["small-type", "no-extras", "no-board", "small-buttons"]; // Classes in phone.css.
const panel = new TapPanel(part("taps"), press, fit);
const help = new HelpText(part("examples"), fit);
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
  closeDialog();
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
  part("hand").style.setProperty("--across", length > 12 ? Math.max(Math.ceil(length / 3), 6) : length > 6 || kept ? 4 : 3);
  part("hand").classList.toggle("kept", kept);
  part("hand").classList.toggle("chosen", down.length > 0);
  part("hand").classList.toggle("shared", view.taps.some((tap) => tap.section));
  draw(part("hand"), [seat.cards, taps, down], () =>
    seat.cards.map((code, at) => {
      const element = button(card(code), () => taps[at] && press([taps[at]]), "play");
      element.setAttribute("aria-pressed", down.includes(code));
      element.setAttribute("aria-disabled", !taps[at]);
      if (down.length === 2 && down.includes(code)) element.dataset.order = down.indexOf(code) + 1;
      return element;
    }),
  );
  const shown = seat.safe === null ? [] : seat.played;
  part("played").hidden = !shown.length;
  part("played").dataset.safe = seat.safe ?? "";
  draw(part("played"), [shown, seat.safe], () => [
    make("div", shown.length > 2 ? "fanned" : "", ...shown.map((code) => turning(code))),
    make("figcaption", "", seat.safe ? "✓ Yours" : "✗ Yours"),
  ]);
}

function showWords(me) {
  const { closed, recap, scores } = view;
  const between = recap || !view.board.status;
  const prompt = closed ? "Good night" : recap ? "Game over" : between ? "You're in." : view.prompt;
  const waiting = scores.filter((score) => score.asked && score !== me).map(called);
  const up = waiting.find((name) => prompt.includes(name));
  draw(part("prompt"), [prompt, up], () => naming(prompt, up));
  const who = waiting.length > MOST_NAMED ? `${waiting.length} players` : waiting.join(", ");
  const own = view.player === me.name && !between;
  part("waiting").textContent = own && !me.asked && who ? `Waiting for ${who}.` : "";
  // The host's examples are words to say, which whoever has buttons doesn't need.
  const spoken = /"|^Say /.test(view.examples) || !(view.taps.length || own);
  help.show(closed ? "" : between ? view.prompt : spoken ? "" : view.examples, view.question, Boolean(between));
}

function showNews(me, buzz) {
  const { closed, scores } = view;
  const [result, due, drinks] = closed ? ["", "", []] : [me.result, me.due, view.drinks];
  const mark = me.right === null ? "" : me.right ? "✓ " : "✗ ";
  draw(part("result"), result, () => (result ? [make("span", me.right ? "right" : "wrong", mark + result)] : []));
  const others = drinks.filter((text) => text !== `${called(me)}, ${due}.` && scores.some((score) => score.due && score !== me));
  // With the totals, so that a second drink like the first arrives as a new one.
  draw(part("drinks"), [others, due, me.sips, me.points], () => [
    ...(due ? [make("span", "you", `You: ${due}`)] : []),
    ...others.map((text) => make("small", "", text)),
  ]);
  for (const drink of part("drinks").children) drink.classList.toggle("past", drink.matches(".you") ? me.past : view.drinks_past);
  part("news").hidden = !(result || due || others.length);
  if (buzz && due) navigator.vibrate?.([60, 60, 60]);
}

// What matters least goes first, until the buttons are on the screen. The recap may scroll.
function fit() {
  const game = part("game");
  game.classList.remove(...SAVINGS);
  if (!view) return;
  showRules(part("rules"), view, view.house_rules.length > 0);
  for (const saving of view.recap ? [] : SAVINGS) {
    if (game.offsetHeight <= document.body.clientHeight) break;
    game.classList.add(saving);
  }
}

function showGame(name, next) {
  const before = view;
  view = next;
  if (view.closed && !before?.closed) closeDialog();
  const { board, recap } = view;
  const mine = ({ scores }) => scores.find((score) => score.name === name);
  const [me, earlier] = [mine(view), before && mine(before)];
  const seat = (!recap && board.seats.find((each) => each.name === name)) || NO_SEAT;
  const turn = me.asked && view.taps.length > 0;
  [part("lobby").hidden, part("game").hidden] = [true, false];
  if (turn && before && before.question !== view.question && (!document.body.classList.contains("turn") || before.board.status !== board.status)) {
    navigator.vibrate?.(150);
  }
  document.body.classList.toggle("turn", turn);
  document.title = turn ? "Your turn" : "Partyhost";
  part("me").textContent = called(me);
  part("me").classList.toggle("long", called(me).length > LONG_NAME);
  draw(part("mine"), [me.sips, me.points, me.sober, view.unit], () => [total(me, view.unit)]);
  const badges = [...seat.badges, me.note].filter(Boolean);
  draw(part("badges"), badges, () => badges.map((text) => make("span", "badge", text)));
  part("status").textContent = view.closed ? "" : board.status ? `${view.game} · ${board.status}` : recap ? view.game : view.scores.map(called).join(" · ");
  showWords(me);
  showNews(me, earlier && me.sips + me.points > earlier.sips + earlier.points);
  showCentre(part("centre"), view.closed ? [] : board.centre);
  const row = recap ? [] : board.row;
  const pile = (each) => make("span", each.possible ? "" : "ruled-out", make("b", "", each.label), "•".repeat(each.cards.length));
  draw(part("row"), row, () => row.map(pile));
  draw(part("recap"), recap, () => (recap ? recapParts(view) : []));
  offerToSave(part("save"), view.picture);
  showHand(seat);
  panel.show(view.taps, view.question, { ruledOut: ruledOutIn(board), folding: "large" });
  fit();
  document.body.dataset.question = view.question;
}

function askToLeave() {
  const stand = () => {
    send({ do: "stand" });
    closeDialog();
  };
  const notes = [
    "Any hand stays hidden until another phone takes the seat or the table opens it.",
    "A name that you typed and haven't played under comes off the list.",
  ];
  const leave = Object.assign(button("Give it up", stand), { id: "stand" });
  openDialog("leaving", "Give up this seat?", notes.map((text) => make("p", "", text)), "Stay", [leave]);
}

part("newcomer").addEventListener("submit", (event) => {
  event.preventDefault();
  sit(part("name").value);
});
part("me").addEventListener("click", askToLeave);
window.addEventListener("resize", fit);
