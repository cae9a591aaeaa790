const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const poseOf = (base64) => new Float32Array(bytes(base64).buffer);
const byId = (id) => document.getElementById(id);

const packed = new Blob([bytes(byId("scene").textContent)]).stream();
const scene = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();

// A page opened from a file may not import its neighbours, so each module becomes a blob.
const addresses = {};
for (const [name, source] of Object.entries(scene.modules)) {
  const linked = source.replace(/from ["'](?:\.\/)?([\w.]+)["']/g, (whole, file) => {
    const address = addresses[file === "three" ? "three.module.js" : file];
    return address ? `from "${address}"` : whole;
  });
  addresses[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
}
const { Stage } = await import(addresses["stage.js"]);

const canvas = byId("stage");
const stage = new Stage(canvas, scene.parts);
function draw() {
  stage.seeThrough(byId("see-through").checked);
  const poses = [scene.rest, ...(scene.tours[byId("expression").value] ?? [])];
  stage.draw(poseOf(poses[Math.round(byId("amount").value * (poses.length - 1))]));
  canvas.dataset.drawn = "yes";
}

byId("expression").append(...Object.keys(scene.tours).map((name) => new Option(name)));
byId("motion").hidden = !byId("expression").length;
byId("controls").addEventListener("input", draw);
stage.controls.addEventListener("change", draw);
new ResizeObserver(draw).observe(canvas);
