// The playground in headless Chromium, opened from disk.
/* global catalogue, canvas, show, callText */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
const path = (name) => fileURLToPath(new URL(name, root));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close());
const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
const page = await context.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
await page.goto(new URL("docs/playground.html#star", root).href);

/** The share of the view's pixels that are more than 12 of 255 from those of a reference picture. */
function differingShare(id) {
  return page.evaluate(async (png) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const [ours, theirs] = [canvas, picture].map((source) => {
      const copy = new OffscreenCanvas(96, 96).getContext("2d");
      copy.drawImage(source, 0, 0);
      return copy.getImageData(0, 0, 96, 96).data;
    });
    const differs = (at) => [0, 1, 2].some((channel) => Math.abs(ours[at + channel] - theirs[at + channel]) > 12);
    return Array.from({ length: 96 * 96 }, (_, pixel) => differs(4 * pixel)).filter(Boolean).length / (96 * 96);
  }, readFileSync(path(`docs/reference/images/${id}.png`)).toString("base64"));
}

test("choosing, sliding and copying", async () => {
  await page.screenshot({ path: `${process.env.WORK}/playground.png` });
  await page.evaluate(() => Object.assign(canvas, { width: 96, height: 96 }));
  await page.fill("#filter", "Round Box");
  assert.deepEqual(await page.locator("option").allTextContents(), ["round_box"]);
  await page.selectOption("#entries", "round_box");
  await page.locator("#title", { hasText: "round_box" }).waitFor();
  await page.locator("label", { hasText: "radius" }).locator("input").fill("0.5");
  assert.ok((await differingShare("round_box")) > 0.05);
  await page.getByRole("button", { name: "WGSL" }).click();
  await page.click("#copy");
  await page.locator("#copy", { hasText: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "let result = sdfx_round_box(p, vec3f(0.8, 0.5, 0.6), 0.5);");
  await page.click("#reset");
  assert.ok((await differingShare("round_box")) < 0.01);
});

test("every entry, run as GLSL ES 3.00, draws the picture that the CPU drew", async () => {
  const ids = await page.evaluate(() => catalogue.entries.map((entry) => entry.id));
  assert.ok(ids.length > 150);
  const wrong = [];
  for (const id of ids) {
    await page.evaluate((chosen) => show(chosen), id);
    const share = await differingShare(id);
    if (share > 0.01) wrong.push(`${id}: ${share} ${await page.textContent("#problem")}`);
  }
  assert.deepEqual(wrong, []);
  assert.deepEqual(errors, []);
});

test("every call that can be copied compiles", async () => {
  const [cpp, hlsl, glsl, wgsl] = await page.evaluate(() => ["C++", "HLSL", "GLSL", "WGSL"].map((language, index) =>
    catalogue.entries.map((entry) => {
      const inputs = entry.parameters.filter(({ source }) => source !== "example").map(({ name, types }) =>
        [`${types[1].replace("vec", "glm::vec")} ${name}`, `${types[0]} ${name}`, `${types[1]} ${name}`, `${name}: ${types[2]}`][index]);
      const call = callText(entry, language, entry.slots.map((slot) => slot[2]));
      return `${language === "WGSL" ? "fn" : "void"} use_${entry.id}(${inputs.join(", ")}) {\n${call}\n}\n`;
    }).join("")));
  const compile = (name, text, program, ...flags) => {
    writeFileSync(`${process.env.WORK}/${name}`, text);
    execFileSync(program, [...flags, name], { cwd: process.env.WORK, stdio: "inherit" });
  };
  const library = (extension) => readFileSync(path(`shaders/sdfx.${extension}`), "utf8");
  compile("calls.cpp", cpp.match(/#include <.*>/g).join("\n") + "\n" + cpp, process.env.CXX, "-std=c++20", "-fsyntax-only", `-I${path("include")}`);
  compile("calls.hlsl", `${library("hlsl")}${hlsl}void main() {}`, "glslangValidator", "--quiet", "-D", "-V", "-S", "frag", "-e", "main");
  compile("calls.frag", `#version 300 es\n${library("glsl")}${glsl}void main() {}`, "glslangValidator");
  // The browser's WGSL compiler is another than the one that parity runs on.
  const messages = await page.evaluate(async (code) => {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    return (await device.createShaderModule({ code }).getCompilationInfo()).messages.map((note) => `${note.lineNum}: ${note.message}`);
  }, library("wgsl") + wgsl);
  assert.deepEqual(messages, []);
});
