// People who play the built page by mouse, keyboard or touch, and `play`, which makes a test of what one does.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BROWSER, LAPTOP, newPage, PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE } from "./browser.js";

export const BUILT_PAGE = new URL("../../../target/playground/", import.meta.url);
const SCREENSHOTS = new URL(`../playground-screenshots/${BROWSER}/`, BUILT_PAGE);
const SCREEN_WIDTH = 960;

class Player {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.stack));
  }

  async open(scene, folder = BUILT_PAGE) {
    await this.page.goto(new URL(`index.html#${scene.toLowerCase()}`, folder).href);
    await this.page.waitForSelector("#status:not(:empty), #error:not(:empty)");
  }

  async frames(count) {
    await this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames || loads > 0; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  text(selector) {
    return this.page.$eval(selector, (part) => part.textContent.replace(/\s+/g, " ").trim());
  }

  /** Waits until the words in and under the game match. It looks in every frame, since a jump is soon over. */
  async sees(pattern) {
    const matches = (source) => new RegExp(source).test(element("game").textContent.replace(/\s+/g, " "));
    await this.page
      .waitForFunction(matches, { polling: "raf" }, pattern.source)
      .catch(async () => assert.fail(`"${await this.text("#game")}" never matched ${pattern}`));
  }

  /** Plays on at full speed, to spare the wait for a long march. */
  skip(ticks) {
    return this.page.evaluate((count) => {
      for (let tick = 0; tick < count; tick++) {
        stage.update(slider?.valueAsNumber ?? 0, 14);
      }
    }, ticks);
  }

  /** The button, link or slider on show whose name starts so. */
  async control(name) {
    const found = await this.page.evaluateHandle(
      (start) =>
        [...document.querySelectorAll("button, a, input")].find(
          (it) => it.checkVisibility() && (it.ariaLabel ?? (it.closest("label") ?? it).textContent).trim().startsWith(start),
        ),
      name,
    );
    assert.ok(found.asElement(), `there is no ${name}`);
    return found;
  }

  async isOn(name) {
    return (await this.control(name)).evaluate((button) => button.ariaPressed === "true");
  }

  /** The red, green and blue of a pixel of the game's screen. */
  colourAt(x, y) {
    return this.page.evaluate((at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data.slice(0, 3)], [x, y]);
  }

  box(selector) {
    return this.page.$eval(selector, (part) => part.getBoundingClientRect().toJSON());
  }

  screenshot(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    const { width, height } = this.page.viewport();
    return this.page.screenshot({ path: fileURLToPath(new URL(`${name}-${width}x${height}.png`, SCREENSHOTS)) });
  }

  async press(code, times = 1) {
    for (let i = 0; i < times; i++) {
      await this.page.keyboard.press(code);
    }
    await this.frames(2);
  }

  /** Holds a key until the promise that `wait` returns is settled. */
  async holdKey(code, wait) {
    await this.page.keyboard.down(code);
    await wait();
    await this.page.keyboard.up(code);
    await this.frames(2);
  }

  async tabTo(name) {
    const control = await this.control(name);
    for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
      assert.ok(tabs < 20, `Tab does not reach ${name}`);
      await this.page.keyboard.press("Tab");
    }
  }
}

/** Subclasses say how to go down, move and lift, at points of the page. */
class PointingPlayer extends Player {
  /** Where a pixel of the game's screen is on the page, whatever the canvas's size and pan. */
  async onPage(x, y) {
    const box = await this.box("canvas");
    const scale = box.width / SCREEN_WIDTH;
    return { x: Math.round(box.x + x * scale), y: Math.round(box.y + y * scale) };
  }

  /** A point on a control, which must be on screen without scrolling. */
  async onControl(name, share = 0.5) {
    const box = await (await this.control(name)).boundingBox();
    const point = { x: Math.round(box.x + box.width * share), y: Math.round(box.y + box.height / 2) };
    assert.ok(point.y < this.page.viewport().height, `${name} is below the fold`);
    return point;
  }

  async tapAt(point) {
    await this.down(point);
    await this.lift();
    await this.frames(2);
  }

  async click(x, y) {
    await this.tapAt(await this.onPage(x, y));
  }

  /** Takes [x, y] pairs. */
  async drag(from, ...through) {
    await this.down(await this.onPage(...from));
    for (const point of through) {
      await this.frames(2);
      await this.move(await this.onPage(...point));
    }
    await this.frames(2);
    await this.lift();
    await this.frames(2);
  }

  async push(name) {
    await this.tapAt(await this.onControl(name));
  }

  /** Holds a button until the promise that `wait` returns is settled. */
  async hold(name, wait) {
    await this.down(await this.onControl(name));
    await wait();
    await this.lift();
    await this.frames(2);
  }

  async slideToMax(name) {
    await this.tapAt(await this.onControl(name, 0.99));
  }

  async choose(scene) {
    await this.push(scene);
    await this.page.waitForSelector(`[data-showing="${scene.toLowerCase()}"]`);
    await this.frames(2);
  }
}

class MousePlayer extends PointingPlayer {
  async down(point) {
    await this.move(point);
    await this.page.mouse.down();
  }

  move({ x, y }) {
    return this.page.mouse.move(x, y);
  }

  lift() {
    return this.page.mouse.up();
  }
}

/** `move` and `lift` mean the last finger down. */
class TouchPlayer extends PointingPlayer {
  fingers = [];

  async down({ x, y }) {
    this.fingers.push(await this.page.touchscreen.touchStart(x, y));
  }

  move({ x, y }) {
    return this.fingers.at(-1).move(x, y);
  }

  lift() {
    return this.fingers.pop().end();
  }
}

export const MOUSE = { name: "mouse", Player: MousePlayer, device: LAPTOP };
export const KEYBOARD = { name: "keyboard", Player, device: LAPTOP };
export const TOUCH = { name: "touch", Player: TouchPlayer, device: PHONE };
export const SHORT_TOUCH = { name: "touch on a short phone", Player: TouchPlayer, device: SHORT_PHONE };
export const SIDEWAYS = { name: "sideways touch", Player: TouchPlayer, device: PHONE_ON_ITS_SIDE };

/** A test on a fresh page, which also fails on any error in that page. */
export function play(scene, way, name, steps) {
  test(`${scene} by ${way.name} in ${BROWSER}: ${name}`, async () => {
    const page = await newPage(way.device);
    const player = new way.Player(page);
    try {
      await player.open(scene);
      await steps(player, page);
      assert.equal(await player.text("#error"), "");
    } finally {
      await page.close();
      assert.deepEqual(player.errors, []);
    }
  });
}
