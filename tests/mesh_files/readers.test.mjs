// Our files, read by admesh, assimp and the Khronos glTF validator.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import validator from "gltf-validator";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });
const figure = (text, label) => Number(text.match(new RegExp(`${label}\\s*[:=]\\s*(-?[\\d.]+)`))[1]);
run(process.env.WRITER);

/** Its figures, once admesh has found nothing to repair. */
function inspect(stl) {
  const report = run("admesh", stl);
  for (const repair of ["Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed", "Facets added", "Facets reversed", "Backwards edges"]) {
    assert.equal(figure(report, repair), 0, `${stl}: ${repair}`);
  }
  return report;
}

test("every format comes back as the same closed torus", () => {
  for (const [name, faces, volume] of [["large", 132000, 39.47], ["bare", 576, 37.27], ["hostile", 576, 37.27]]) {
    for (const extension of ["stl", "obj", "ply", "glb"]) {
      const file = `${name}.${extension}`;
      run("assimp", "export", file, "converted.stl", "-fstlb");
      const report = inspect(extension === "stl" ? file : "converted.stl");
      assert.equal(figure(run("assimp", "info", file, "--raw"), "Faces"), faces, file);
      assert.ok(Math.abs(figure(report, "Volume") - volume) < 0.02, file);
      assert.ok(Math.abs(figure(report, "Max Y") - 1) < 1e-5, file);
    }
  }
  assert.match(run("assimp", "info", "large.obj"), /Größe/);
});

test("the glTF validator finds no error or warning, and names stay text", async () => {
  for (const name of ["large", "bare", "empty", "hostile"]) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(`${name}.glb`)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), [], name);
  }
  const glb = readFileSync("hostile.glb");
  assert.equal(JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12))).nodes[0].name, 'solid "}]\nv 9 9 9\nf 1 2 3\rend_header\n\ufffd\\');
});

test("the enclosure is two parts that need no repair", () => {
  run(process.env.ENCLOSURE);
  assert.equal(figure(inspect("enclosure.stl"), "Number of parts"), 2);
});
