"use strict";

const TICK_MS = 1000 / 60;
const MAX_TICKS_PER_FRAME = 4;
const COST_PERIOD_MS = 500;

/** How near a thing a pointer must come, in CSS pixels. */
const REACH = matchMedia("(pointer: coarse)").matches ? 24 : 14;

/** Whether the screen is a phone's, either way up. It is settled once, since a level is chosen by it. */
const IS_PHONE = matchMedia("(max-width: 600px), (max-height: 480px)").matches;

/** The smallest module that declares a struct, which only WebAssembly GC allows. */
const GC_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

const element = (id) => document.getElementById(id);
const canvas = element("screen");
const frame = element("frame");

/** The exports of Playground.java. */
let playground;

/** The Stage.java on screen. */
let stage;

/** Its slider, if it has one. */
let slider;

/** Browsers blur their clocks to 0.1 ms or more, so only the mean of many frames says anything. */
class Stopwatch {
  totalMs = 0;
  count = 0;

  time(work) {
    const start = performance.now();
    work();
    this.totalMs += performance.now() - start;
    this.count++;
  }

  mean() {
    return `${(this.totalMs / this.count).toFixed(2)} ms`;
  }
}

/** The cost of the scene on screen since it was last shown. */
let cost;

function restartCost() {
  cost = { since: performance.now(), update: new Stopwatch(), draw: new Stopwatch() };
}

/** How many pieces of slow work wait their turn. The game stands still meanwhile. */
let loads = 0;

/** Does slow work once the page has been painted with a word about it. */
function load(work) {
  loads++;
  showText(element("hint"), "Loading…");
  requestAnimationFrame(() =>
    setTimeout(() => {
      work();
      loads--;
      restartCost();
    }),
  );
}

/** Shows the scene that the address names. Each starts when first shown, and waits while another is on screen. */
function followTabs() {
  const surface = createSurface(canvas);
  const tabs = [...document.querySelectorAll("nav a")];
  const stages = {};

  function show() {
    const current = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
    const name = current.hash.slice(1);
    stage?.releaseAll();
    stage = stages[name] ??= playground[name](surface, IS_PHONE);
    slider = document.querySelector(`[data-scene="${name}"] input`);
    for (const part of document.querySelectorAll("[data-scene]")) {
      part.hidden = !part.dataset.scene.split(" ").includes(name);
    }
    tabs.forEach((tab) => tab.setAttribute("aria-current", tab === current));
    document.body.dataset.showing = name;
    document.title = `${current.textContent} · Tilebits playground`;
    canvas.ariaLabel = `The scene ${current.textContent}`;
    focusGame();
    element("cost").textContent = "";
  }

  addEventListener("hashchange", () => load(show));
  show();
  restartCost();
}

function showText(part, text) {
  if (part.textContent !== text) {
    part.textContent = text;
    part.classList.toggle("busy", text.endsWith("…"));
  }
}

function showState() {
  showText(element("status"), stage.status());
  showText(element("hint"), stage.hint());
  for (const number of document.querySelectorAll("ul:not([hidden]) [data-count]")) {
    showText(number, String(stage.count(number.dataset.count)));
  }
  for (const button of document.querySelectorAll("[aria-pressed]:not([hidden])")) {
    button.ariaPressed = stage.isOn(button.dataset.key);
  }
  for (const item of document.querySelectorAll("ul:not([hidden]) [data-while]")) {
    item.hidden = !stage.isOn(item.dataset.while);
  }
}

/** Where the frame is narrower than the canvas, keeps the scene's focus in its middle, and the pointer in view. */
function pan(scale) {
  const spare = canvas.clientWidth - frame.clientWidth;
  const left = Math.max(0, Math.min(stage.focusX() * scale - frame.clientWidth / 2, spare));
  canvas.style.translate = `${-left}px`;
  stage.keepPointerBetween(left / scale, (left + frame.clientWidth) / scale);
}

/** Runs 60 ticks a second on any display. Where that is too much work, the game slows down and does not stutter. */
function runGameLoop() {
  let gameTime = performance.now();

  function playFrame(now) {
    gameTime = Math.max(gameTime, now - MAX_TICKS_PER_FRAME * TICK_MS);
    const ticks = Math.round((now - gameTime) / TICK_MS);
    if (ticks > 0 && loads === 0) {
      gameTime += ticks * TICK_MS;
      const scale = canvas.clientWidth / SCREEN_WIDTH;
      const start = performance.now();
      for (let tick = 0; tick < ticks && performance.now() - start < TICK_MS; tick++) {
        cost.update.time(() => stage.update(slider?.valueAsNumber ?? 0, REACH / scale));
      }
      cost.draw.time(() => stage.draw());
      pan(scale);
      showState();
      if (now - cost.since >= COST_PERIOD_MS) {
        element("cost").textContent = `Logic ${cost.update.mean()}, drawing ${cost.draw.mean()} a frame`;
        restartCost();
      }
    }
    requestAnimationFrame(playFrame);
  }

  requestAnimationFrame(playFrame);
}

async function start() {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(GC_PROBE)) {
    showError("This browser lacks WebAssembly GC, which the playground needs.");
  } else if (typeof MODULE_BASE64 === "undefined") {
    showError("The download of module.js is incomplete. Check the connection, and reload the page.");
  } else {
    const bytes = Uint8Array.from(atob(MODULE_BASE64), (character) => character.charCodeAt(0));
    playground = (await TeaVM.wasmGC.load(bytes)).exports;
    document.body.classList.toggle("phone", IS_PHONE);
    followTabs();
    followControls();
    runGameLoop();
  }
}

addEventListener("error", (event) => showError(`The playground has stopped: ${event.message}`));
if (lostFiles.length === 0) {
  start().catch((error) => showError(`The playground could not start: ${error}`));
}
