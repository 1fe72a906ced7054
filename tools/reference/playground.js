// The playground's controls and its WebGL2 view.

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {{library: string, views: string, entries: Entry[]}} */
const catalogue = JSON.parse(element("catalogue", HTMLScriptElement).text);
const canvas = element("view", HTMLCanvasElement);
const list = element("entries", HTMLSelectElement);
const problem = element("problem", HTMLElement);
const gl = canvas.getContext("webgl2", { antialias: false, preserveDrawingBuffer: true });

/** @type {{entry: Entry, row: number[], language: "C++" | ShaderLanguage, orbit: number[], program: WebGLProgram | null}} */
const state = { entry: catalogue.entries[0], row: [], language: "C++", orbit: [0.5236, 0.4636], program: null };

/** @param {Entry} entry @returns {string} */
function pixelShader(entry) {
  const varying = entry.parameters.filter(({ source }) => source !== "example");
  const inputs = varying.map(({ name, source, types, leaves }) => {
    const [low, high] = entry.slots[leaves[0].offset];
    const range = ["point", "across", "upward"].includes(source) ? `, ${literal(low)}, ${literal(high)}` : "";
    return `${types[1]} ${name} = ${types[1]}(from_${source}(shown_point${range}));`;
  });
  const shown = entry.types[1] === "uint" ? "sdfx_to_unit(result)" : `result${entry.shownPath}`;
  return `#version 300 es
${catalogue.library}
#define VIEW ${entry.view.toUpperCase()}
#define SOLID ${Number(entry.solid)}
#define HAS_ALPHA ${entry.shownSize === 4}
#define ON_BALL ${varying.some(({ source }) => source === "normal")}
uniform float row[${entry.slots.length}];
${catalogue.views}
vec4 results(vec3 shown_point) {
${inputs.join("\n")}
${shaderCall(entry, "GLSL", (at, integer) => (integer ? `int(row[${at}])` : `row[${at}]`))}
return vec4(${shown}${", 0.0".repeat(4 - entry.shownSize)});
}`;
}

function compile() {
  if (!gl) {
    problem.textContent = "This browser has no WebGL2, so there is no picture. The code below still works.";
    return;
  }
  const corners = "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
  const program = gl.createProgram();
  let log = "";
  for (const [stage, source] of new Map([[gl.VERTEX_SHADER, corners], [gl.FRAGMENT_SHADER, pixelShader(state.entry)]])) {
    const shader = gl.createShader(stage);
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS);
  problem.textContent = linked ? "" : `The shader did not compile.\n${log}${gl.getProgramInfoLog(program)}`;
  gl.deleteProgram(state.program);
  state.program = linked ? program : null;
}

function draw() {
  element("code", HTMLElement).textContent = callText(state.entry, state.language, state.row);
  element("copy", HTMLButtonElement).textContent = "Copy";
  for (const button of element("languages", HTMLElement).children) {
    button.setAttribute("aria-pressed", String(button.textContent === state.language));
  }
  if (!gl || !state.program) return;
  gl.useProgram(state.program);
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.uniform1f(gl.getUniformLocation(state.program, "size"), canvas.width);
  gl.uniform2fv(gl.getUniformLocation(state.program, "orbit"), state.orbit);
  gl.uniform1fv(gl.getUniformLocation(state.program, "row"), state.row);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}

/** @param {string} name @param {number} offset @returns {HTMLLabelElement} */
function slider(name, offset) {
  const [low, high, example, whole] = state.entry.slots[offset];
  const input = Object.assign(document.createElement("input"), { type: "range", min: low, max: high, step: whole ? 1 : "any" });
  input.value = String(example);
  const output = Object.assign(document.createElement("output"), { value: example });
  input.addEventListener("input", () => {
    state.row[offset] = Number(input.valueAsNumber.toFixed(3));
    output.textContent = String(state.row[offset]);
    draw();
  });
  const label = document.createElement("label");
  label.append(name, input, output);
  return label;
}

function reset() {
  state.row = state.entry.slots.map((slot) => slot[2]);
  const adjustable = state.entry.parameters.filter(({ source }) => source === "example");
  element("sliders", HTMLElement).replaceChildren(...adjustable.flatMap(({ name, list: isList, leaves }) =>
    leaves.flatMap(({ path, size, offset }) => Array.from({ length: size }, (_, axis) => {
      const whole = path === "" || isList ? name + path.replace(".items", "") : path.slice(1);
      return slider(size > 1 ? `${whole}.${"xyzw"[axis]}` : whole, offset + axis);
    }))));
  draw();
}

/** @param {string} id */
function show(id) {
  state.entry = catalogue.entries.find((entry) => entry.id === id) ?? catalogue.entries[0];
  list.value = state.entry.id;
  element("title", HTMLElement).textContent = state.entry.id;
  element("comment", HTMLElement).textContent = state.entry.comment.replaceAll("`", "");
  compile();
  reset();
}

function fillList() {
  const wanted = element("filter", HTMLInputElement).value.trim().toLowerCase().replaceAll(/[\s-]+/g, "_");
  const entries = catalogue.entries.filter((entry) => entry.id.includes(wanted));
  list.replaceChildren(...[...new Set(entries.map((entry) => entry.family))].map((label) => {
    const group = Object.assign(document.createElement("optgroup"), { label });
    group.append(...entries.filter((entry) => entry.family === label).map((entry) => new Option(entry.id)));
    return group;
  }));
  list.value = state.entry.id;
}

for (const language of /** @type {const} */ (["C++", "HLSL", "GLSL", "WGSL"])) {
  const button = Object.assign(document.createElement("button"), { textContent: language });
  button.addEventListener("click", () => {
    state.language = language;
    draw();
  });
  element("languages", HTMLElement).append(button);
}
element("copy", HTMLButtonElement).addEventListener("click", async () => {
  const code = element("code", HTMLElement);
  getSelection()?.selectAllChildren(code);
  const outcome = await navigator.clipboard.writeText(code.innerText).then(() => "Copied", () => "Press Ctrl+C");
  element("copy", HTMLButtonElement).textContent = outcome;
});
canvas.addEventListener("pointermove", (event) => {
  if (event.buttons !== 1 || !state.entry.solid) return;
  state.orbit = [state.orbit[0] - event.movementX / 120, Math.max(-1.5, Math.min(state.orbit[1] + event.movementY / 120, 1.5))];
  draw();
});
element("reset", HTMLButtonElement).addEventListener("click", reset);
element("filter", HTMLInputElement).addEventListener("input", fillList);
list.addEventListener("change", () => {
  location.hash = list.value;
});
addEventListener("hashchange", () => show(location.hash.slice(1)));
fillList();
show(location.hash.slice(1));
