// Calls the game's routes, and shows the screen that fits the game's state.
// The address holds the game's id and the server holds the rest, so a reload loses nothing.

import { inquiryScreen } from "./inquiry.js";
import { startScreen, waitingScreen } from "./start.js";
import { truthScreen } from "./truth.js";

const POLL_MS = 400;
const main = document.querySelector("main");
const problem = document.getElementById("problem");
const address = () => new URLSearchParams(location.hash.slice(1));
let shown = null;
const offeredSeed = address().get("seed");

async function call(method, path, body) {
  const request = { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("the game's server does not answer. Is `memgraph court` still running?");
  });
  if (response.status === 204) return null;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// One thing is done at a time, so a double click spends nothing twice.
const guarded = (work) => async (...values) => {
  if (main.ariaBusy === "true") return;
  main.ariaBusy = "true";
  problem.textContent = "";
  try {
    await work(...values);
  } catch (error) {
    problem.textContent = `Sorry: ${error.message}`;
  } finally {
    main.ariaBusy = "false";
  }
};

function draw(name, screen) {
  const key = document.activeElement?.dataset.key;
  main.replaceChildren(...screen);
  const same = [...main.querySelectorAll("[data-key]:enabled")].find((one) => one.dataset.key === key);
  if (name !== shown) scrollTo(0, 0);
  const next = name === shown ? (same ?? main.querySelector("[data-next]:enabled")) : null;
  (next ?? main.querySelector("h1")).focus({ preventScroll: !next });
  shown = name;
}

async function showStart() {
  draw("start", startScreen(await call("GET", "/cases"), offeredSeed, guarded(start)));
}

async function start(kind, seed) {
  const game = await call("POST", "/games", { case: kind, seed });
  history.pushState(null, "", `#game=${game.id}${offeredSeed ? `&seed=${offeredSeed}` : ""}`);
  await follow(game);
}

async function follow(game) {
  while (!game.inquiry && !game.error) {
    draw("waiting", waitingScreen(game.progress));
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    game = await call("GET", `/games/${game.id}`);
  }
  if (game.error) {
    await showStart();
    throw new Error(game.error);
  }
  show(game);
}

function show(game, chosen = null) {
  const { inquiry } = game;
  const move = (route, body) => call("POST", `/games/${game.id}/${route}`, body);
  const announce = (text) => (document.getElementById("said").textContent = text);
  const leave = (then) => guarded(async () => {
    await call("DELETE", `/games/${game.id}`);
    history.replaceState(null, "", offeredSeed ? `#seed=${offeredSeed}` : "/");
    await then();
  });
  const moves = {
    choose: (witness) => show(game, witness),
    ask: guarded(async (question) => {
      const after = await move("questions", question);
      show(after);
      [...main.querySelectorAll(".answered")].at(-1).scrollIntoView({ block: "nearest" });
      announce(after.inquiry.statements.at(-1).text);
    }),
    endDay: guarded(async () => {
      const after = await move("days");
      show(after);
      announce(`Day ${after.inquiry.day}.`);
    }),
    accuse: guarded(async (suspect) => show(await move("verdict", { suspect }))),
    replay: leave(() => start(game.case, game.seed)),
    quit: () => (inquiry.truth || confirm("Give up this case? Your notebook will be lost.")) && leave(showStart)(),
  };
  if (inquiry.truth) draw("truth", truthScreen(game, moves));
  else draw(`day ${inquiry.day}`, inquiryScreen(inquiry, inquiry.interviewed ?? chosen, moves));
}

const open = guarded(async () => {
  const id = address().get("game");
  if (!id) return showStart();
  const game = await call("GET", `/games/${encodeURIComponent(id)}`).catch(async (error) => {
    await showStart();
    throw error;
  });
  await follow(game);
});

addEventListener("popstate", () => location.reload());
open();
