"use strict";

// Keys, buttons and pointers, all passed on to the stage that page.js shows.

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const CLICK_KEYS = ["Space", "Enter", "NumpadEnter"];
const MOVE_KEYS = [...ARROWS, ...[..."WASDIJKL"].map((letter) => `Key${letter}`)];

function focusGame() {
  canvas.focus({ preventScroll: true });
}

function setKey(code, down) {
  if (code !== "KeyR") {
    stage.setKey(code, down);
  } else if (down && loads === 0) {
    load(() => stage.restart());
  }
}

/** Whether the key works the control that has the focus. Every other key goes to the game. */
function belongsTo(control, code) {
  return control.matches("input") ? ARROWS.includes(code) : control.matches("a, button") && CLICK_KEYS.includes(code);
}

function followKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsTo(event.target, event.code)) {
      return;
    }
    if (event.code === "Space" || ARROWS.includes(event.code)) {
      event.preventDefault();
    }
    // Whoever aims or steers means the next Enter for the game too.
    if (MOVE_KEYS.includes(event.code)) {
      focusGame();
    }
    if (!event.repeat) {
      setKey(event.code, true);
    }
  });
  addEventListener("keyup", (event) => setKey(event.code, false));
  addEventListener("blur", () => stage.releaseAll());
}

/** Buttons that act for as long as they are held, by Space, Enter or a pointer, which may slide from one to another. */
function followHeldButtons() {
  /** The button that each pointer holds. */
  const held = new Map();

  function hold(pointerId, button) {
    const before = held.get(pointerId);
    held.set(pointerId, button);
    for (const changed of before === button ? [] : [before, button].filter(Boolean)) {
      const down = [...held.values()].includes(changed);
      changed.classList.toggle("held", down);
      setKey(changed.dataset.key, down);
    }
  }

  for (const button of document.querySelectorAll("button[data-hold]")) {
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      hold(event.pointerId, button);
    });
    button.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (held.has(pointerId)) {
        // A thumb that strays off the buttons keeps the last one.
        hold(pointerId, document.elementFromPoint(clientX, clientY)?.closest("[data-hold]") ?? held.get(pointerId));
      }
    });
    button.addEventListener("lostpointercapture", ({ pointerId }) => {
      hold(pointerId, undefined);
      held.delete(pointerId);
    });
    button.addEventListener("keydown", (event) => CLICK_KEYS.includes(event.code) && hold("keyboard", button));
    button.addEventListener("keyup", (event) => CLICK_KEYS.includes(event.code) && hold("keyboard", undefined));
    button.addEventListener("blur", () => hold("keyboard", undefined));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

function tap(code) {
  setKey(code, true);
  setKey(code, false);
}

/** A finger makes no click while another is steering, so fingers count as they lift. */
function followTappedButton(button) {
  button.addEventListener("click", () => tap(button.dataset.key));
  button.addEventListener("pointerup", (event) => event.pointerType === "touch" && tap(button.dataset.key));
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

function followPointer() {
  /** The pointer that is down. Any other is ignored until it lifts. */
  let held;

  function move(event) {
    if (held !== undefined && held !== event.pointerId) {
      return;
    }
    const { clientX: x, clientY: y } = event;
    const shown = frame.getBoundingClientRect();
    const isOutside = x < shown.left || x >= shown.right || y < shown.top || y >= shown.bottom;
    // A box that is dragged past the edge reaches to the edge. Any other drag pauses there.
    if (isOutside && !(held !== undefined && stage.dragsBox())) {
      stage.hidePointer();
    } else {
      const box = canvas.getBoundingClientRect();
      stage.movePointer(((x - box.left) * SCREEN_WIDTH) / box.width, ((y - box.top) * SCREEN_HEIGHT) / box.height);
    }
  }

  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerleave", () => stage.hidePointer());
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && held === undefined) {
      held = event.pointerId;
      canvas.setPointerCapture(held);
      move(event);
      stage.setPointerDown(true);
    } else if (event.button === 2) {
      move(event);
      tap("RightClick");
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === held) {
      held = undefined;
      stage.setPointerDown(false);
    }
  });
}

function followSlider(slider) {
  if (IS_PHONE && slider.dataset.phone) {
    [slider.value, slider.max] = slider.dataset.phone.split(" ");
  }
  const show = () => (slider.nextElementSibling.textContent = slider.valueAsNumber.toLocaleString("en"));
  slider.addEventListener("input", show);
  // After a drag the arrow keys belong to the game again.
  slider.addEventListener("pointerup", focusGame);
  show();
}

function followControls() {
  followKeys();
  followPointer();
  followHeldButtons();
  document.querySelectorAll("button:not([data-hold])").forEach(followTappedButton);
  // After a click on a button or a tab, Space and Enter belong to the game.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("button, nav a")) {
      event.preventDefault();
      focusGame();
    }
  });
  document.querySelector("nav").addEventListener("click", focusGame);
  document.querySelectorAll("input").forEach(followSlider);
}
