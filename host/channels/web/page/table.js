// Draws whatever view the host pushes, and sends back what each tapped button means. It knows no game.
import { card } from "./cards.js";
import { draw, make } from "./dom.js";

const part = (id) => document.getElementById(id);
const MANY = "many"; // The group whose buttons can be picked several at a time.
const HAND = "hand"; // The group that is drawn as the cards in a hand.
const SMALLEST_PERCENT = 52;
let view = null;
let picked = [];

function post(path, body) {
  fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }).catch(() => {});
}

function send(taps, question = view?.question ?? null) {
  post("tap", { picks: taps.map((tap) => tap.meaning), question });
}

const same = (one, other) => one.group === other.group && one.label === other.label;
const buttonTaps = () => view.taps.filter((tap) => tap.group !== HAND);

function button(label, onPress, className = "") {
  const element = make("button", className, label);
  element.addEventListener("click", onPress);
  return element;
}

function press(tap) {
  if (!tap.group) return send([tap]);
  const again = picked.some((each) => same(each, tap));
  picked = picked.filter((each) => (tap.group === MANY ? !same(each, tap) : each.group !== tap.group));
  if (!again) picked.push(tap);
  const groups = [...new Set(buttonTaps().map((each) => each.group).filter(Boolean))];
  const chosen = groups.map((group) => picked.find((each) => each.group === group));
  if (tap.group !== MANY && chosen.every(Boolean)) {
    send(chosen);
    picked = [];
  }
  drawTaps();
}

function drawTaps() {
  draw(part("taps"), [view.taps, picked], () => {
    const buttons = buttonTaps().map((tap) => {
      const element = button(tap.label, () => press(tap), tap.label.length <= 2 ? "short" : "");
      if (tap.group) element.ariaPressed = picked.some((each) => same(each, tap));
      return element;
    });
    if (view.taps.some((tap) => tap.group === MANY)) {
      const done = button("✓ Done", () => send(picked), "done");
      done.disabled = !picked.length;
      buttons.push(done);
    }
    return buttons;
  });
  part("taps").classList.toggle("crowded", buttonTaps().reduce((sum, tap) => sum + tap.label.length + 3, 0) > 90);
}

function openMenu(title, taps) {
  const menu = part("menu");
  const choose = (tap) => () => {
    if (tap) send([tap], null);
    menu.close();
  };
  menu.querySelector("h2").textContent = title;
  const buttons = taps.map((tap) => button(tap.label, choose(tap)));
  menu.querySelector("div").replaceChildren(...buttons, button("Close", choose(null), "done"));
  menu.showModal();
}

function rankPile(pile) {
  const stack = make("span", "stack", make("b", "", pile.label), ...pile.cards.map((code) => card(code, "strip")));
  const element = button(stack, () => send([pile.tap]), pile.possible ? "pile" : "pile ruled-out");
  element.ariaLabel = `${pile.tap.label}: ${pile.cards.length} turned${pile.possible ? "" : ", ruled out"}`;
  return element;
}

function seatTile(score, seat) {
  const asked = score.name === view.player;
  const name = button(score.name, () => openMenu(score.name, score.taps), "name");
  const totals = score.sips || !score.points ? [score.sips, make("small", "", score.sips === 1 ? " sip" : " sips")] : [];
  if (score.points) totals.push(totals.length ? " + " : "", score.points, make("small", "points", " pt"));
  const badges = [...(seat?.badges ?? []), score.note].filter(Boolean).map((text) => make("span", "badge", text));
  const cards = (seat?.cards ?? []).map((code) => {
    const tap = view.taps.find((each) => each.group === HAND && each.label === code);
    return tap ? button(card(code), () => send([tap]), "play") : card(code);
  });
  const counted = !cards.length && seat?.count ? [card("??"), make("b", "count", `× ${seat.count}`)] : [];
  return make(
    "div",
    `seat${asked ? " asked" : ""}${seat?.playing ? "" : " away"}`,
    make("div", "who", name, make("span", "total", ...totals)),
    make("div", "holding", make("div", "hand", ...cards, ...counted), make("div", "badges", ...badges)),
  );
}

function drawSeats() {
  const { board, scores } = view;
  const seats = part("seats");
  draw(seats, [scores, board.seats, view.player, view.taps.filter((tap) => tap.group === HAND)], () =>
    scores.map((score) => seatTile(score, board.seats.find((seat) => seat.name === score.name))),
  );
  const hands = board.seats.some((seat) => seat.count !== null);
  const most = hands ? (scores.length > 12 ? 6 : 4) : scores.length > 12 ? 8 : 6;
  const rows = Math.max(Math.ceil(scores.length / most), 1);
  seats.style.setProperty("--columns", Math.ceil(scores.length / rows) || 1);
  seats.dataset.rows = rows;
  seats.classList.toggle("hands", hands);
  seats.classList.toggle("narrow", scores.length / rows > 4);
}

function prompt() {
  const at = view.player ? view.prompt.indexOf(view.player) : -1;
  if (at < 0) return [view.prompt];
  return [view.prompt.slice(0, at), make("em", "", view.player), view.prompt.slice(at + view.player.length)];
}

// A full table with many buttons shrinks the whole picture, since nobody at a party will scroll.
function fit() {
  const overflowing = () => [document.querySelector("main"), part("seats")].some((each) => each.scrollHeight > each.clientHeight + 1);
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 6) {
    document.documentElement.style.setProperty("--scale", percent / 100);
    if (!overflowing()) break;
  }
}

function show(next) {
  if (next.question !== view?.question) picked = [];
  view = next;
  const { board } = view;
  document.body.dataset.status = view.status;
  document.body.classList.toggle("secret", view.secret);
  document.body.classList.toggle("bare", !board.row.length && !board.centre.length);
  part("title").textContent = view.title;
  part("status").textContent = board.status;
  part("sign").lastElementChild.textContent = view.sign;
  part("examples").textContent = view.examples;
  part("prompt").classList.toggle("long", view.prompt.length > 44);
  draw(part("prompt"), [view.prompt, view.player], prompt);
  part("drinks").classList.toggle("long", view.drinks.join(" ").length > 40);
  draw(part("drinks"), view.drinks, () => view.drinks.map((text) => make("span", "", text)));
  draw(part("centre"), board.centre, () =>
    board.centre.map((pile) => make("figure", "", card(pile.cards[0], "full"), make("figcaption", "", pile.label))),
  );
  draw(part("row"), board.row, () => board.row.map(rankPile));
  draw(part("captions"), view.captions, () => view.captions.slice(-2).map(([who, text]) => make("p", who, text)));
  drawSeats();
  drawTaps();
  part("text").type = view.secret ? "password" : "text";
  part("text").placeholder = view.secret ? "Type it in secret" : view.wants_text ? "Or type names" : "Or type";
  fit();
  document.body.dataset.question = view.question;
}

window.addEventListener("resize", fit);
part("undo").addEventListener("click", () => view && send([view.undo], null));
part("more").addEventListener("click", () => openMenu("More", view?.extras ?? []));
part("menu").addEventListener("click", (event) => event.target === part("menu") && part("menu").close());
part("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  post("say", { text: part("text").value });
  part("text").value = "";
});
// Nobody should have to find the box first.
document.addEventListener("keydown", (event) => {
  if (event.key.trim().length === 1 && !event.ctrlKey && !event.metaKey) part("text").focus();
});

const stream = new EventSource("events");
stream.addEventListener("message", (event) => show(JSON.parse(event.data)));
stream.addEventListener("error", () => {
  document.body.dataset.status = "gone";
  part("sign").lastElementChild.textContent = "The host has stopped";
});
