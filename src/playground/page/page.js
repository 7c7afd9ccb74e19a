"use strict";

const TICK_MS = 1000 / 60;
const MAX_TICKS_PER_FRAME = 5;
const COST_PERIOD_MS = 500;
const SCROLLING_KEYS = ["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

const element = (id) => document.getElementById(id);
const canvas = element("screen");
const slider = element("slider");

/** The exports of Playground.java. */
let playground;

/** The Stage.java on screen. */
let stage;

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

function showSlider() {
  element("setting").hidden = !stage.hasSlider();
  if (stage.hasSlider()) {
    slider.min = stage.sliderMin();
    slider.max = stage.sliderMax();
    slider.value = stage.sliderValue();
    element("slider-label").textContent = stage.sliderLabel();
    element("slider-value").textContent = stage.sliderValue().toLocaleString("en");
  }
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
    stage = stages[name] ??= playground[name](surface);
    tabs.forEach((tab) => tab.setAttribute("aria-current", tab === current));
    document.title = `${stage.title()} · Tilebits playground`;
    element("hint").textContent = stage.hint();
    element("status").textContent = stage.status();
    element("cost").textContent = "";
    restartCost();
    showSlider();
    canvas.focus({ preventScroll: true });
  }

  addEventListener("hashchange", show);
  show();
}

function followKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === slider) {
      return;
    }
    if (SCROLLING_KEYS.includes(event.code)) {
      event.preventDefault();
    }
    stage.setKey(event.code, true);
  });
  addEventListener("keyup", (event) => stage.setKey(event.code, false));
  addEventListener("blur", () => stage.releaseAll());
}

function followPointer() {
  function move(event) {
    const box = canvas.getBoundingClientRect();
    stage.setMouse(
      ((event.clientX - box.left) * SCREEN_WIDTH) / box.width,
      ((event.clientY - box.top) * SCREEN_HEIGHT) / box.height,
    );
  }

  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      move(event);
      stage.setMouseDown(true);
    }
  });
  canvas.addEventListener("lostpointercapture", () => stage.setMouseDown(false));
}

function followSlider() {
  slider.addEventListener("input", () => {
    stage.setSlider(slider.valueAsNumber);
    showSlider();
  });
  // After a drag the arrow keys belong to the game again.
  slider.addEventListener("pointerup", () => canvas.focus({ preventScroll: true }));
}

/** Runs 60 ticks a second on any display. Time that a slow or hidden page has missed is dropped. */
function runGameLoop() {
  let gameTime = performance.now();

  function frame(now) {
    gameTime = Math.max(gameTime, now - MAX_TICKS_PER_FRAME * TICK_MS);
    const ticks = Math.round((now - gameTime) / TICK_MS);
    if (ticks > 0) {
      gameTime += ticks * TICK_MS;
      for (let tick = 0; tick < ticks; tick++) {
        cost.update.time(() => stage.update());
      }
      cost.draw.time(() => stage.draw());
      element("status").textContent = stage.status();
      if (now - cost.since >= COST_PERIOD_MS) {
        element("cost").textContent = `per frame: update ${cost.update.mean()}, draw ${cost.draw.mean()}`;
        restartCost();
      }
    }
    requestAnimationFrame(frame);
  }

  requestAnimationFrame(frame);
}

function showError(message) {
  element("error").textContent = message;
  element("error").hidden = false;
}

async function start() {
  const bytes = Uint8Array.from(atob(MODULE_BASE64), (character) => character.charCodeAt(0));
  playground = (await TeaVM.wasmGC.load(bytes)).exports;
  followTabs();
  followKeys();
  followPointer();
  followSlider();
  runGameLoop();
}

addEventListener("error", (event) => showError(`The playground has stopped: ${event.message}`));
start().catch((error) => showError(`The playground, which needs WebAssembly GC, could not start: ${error}`));
