import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const TARGET = new URL("../../../target/", import.meta.url);
const SCREEN_WIDTH = 960;

/** Starts the browser that the variable CHROMIUM names, or else the chromium on PATH. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "found no chromium on PATH: install it, or set CHROMIUM to the browser's path");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}

/** Someone who has opened the built page from disk, with a keyboard and a mouse. */
export class Player {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("requestfailed", (request) => this.errors.push(`could not load ${request.url()}`));
  }

  async open(tab) {
    await this.page.goto(new URL("playground/index.html", TARGET).href);
    await this.page.locator("#cost:not(:empty), #error:visible").waitFor();
    assert.equal(await this.page.textContent("#error"), "");
    await this.choose(tab);
  }

  async choose(tab) {
    await this.page.getByRole("link", { name: tab }).click();
    await this.page.locator('[aria-current="true"]', { hasText: tab }).waitFor();
    await this.frames(3);
  }

  async frames(count) {
    await this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async press(code) {
    await this.page.keyboard.press(code);
    await this.frames(3);
  }

  /** Holds a key until the promise that `wait` returns is settled. */
  async hold(code, wait) {
    await this.page.keyboard.down(code);
    await wait();
    await this.page.keyboard.up(code);
    await this.frames(3);
  }

  /** Points at a pixel of the game's screen, whatever size the canvas has on the page. */
  async point(x, y) {
    const box = await this.page.locator("canvas").boundingBox();
    const scale = box.width / SCREEN_WIDTH;
    await this.page.mouse.move(box.x + x * scale, box.y + y * scale);
    await this.frames(3);
  }

  async drag(fromX, fromY, toX, toY) {
    await this.point(fromX, fromY);
    await this.page.mouse.down();
    await this.frames(3);
    await this.point(toX, toY);
    await this.page.mouse.up();
    await this.frames(3);
  }

  click(x, y) {
    return this.drag(x, y, x, y);
  }

  /** Clicks the right-hand end of the slider. */
  async slideToMax() {
    const slider = this.page.getByRole("slider");
    const box = await slider.boundingBox();
    await slider.click({ position: { x: box.width - 1, y: box.height / 2 } });
    await this.frames(3);
  }

  status() {
    return this.page.textContent("#status");
  }

  /** Waits until the status line matches. It looks in every frame, since a jump is soon over. */
  async sees(pattern) {
    await this.page
      .waitForFunction((wanted) => wanted.test(document.getElementById("status").textContent), pattern)
      .catch(async () => assert.fail(`the status "${await this.status()}" never matched ${pattern}`));
  }

  /** The red, green and blue of a pixel of the game's screen. */
  colourAt(x, y) {
    return this.page
      .locator("canvas")
      .evaluate((canvas, at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data.slice(0, 3)], [x, y]);
  }

  screenshot(name) {
    const path = fileURLToPath(new URL(`playground-screenshots/${name}.png`, TARGET));
    return this.page.locator("main").screenshot({ path });
  }
}
