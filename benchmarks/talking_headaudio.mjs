// Runs HeadAudio's classifier over raw float32 files at 16 kHz, for talking_baselines.py.
// Arguments: the package's folder, then the files. Prints [[[seconds, viseme], ...], ...].
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const SILENCE = 14;
const [folder, ...files] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${folder}/modules/${name}.mjs`));
const bytes = (path) => new Uint8Array(readFileSync(path));
const { Processor } = await load("processor");
const { Training } = await load("training");

// The package reads its model with fetch, which takes no file path.
const stored = Buffer.from(bytes(`${folder}/dist/model-en-mixed.bin`)).toString("base64");
const { model } = await new Training().loadModel(`data:application/octet-stream;base64,${stored}`);

function visemesOf(file) {
  const changes = [[0, SILENCE]];
  const postMessage = ({ event, viseme, t }) => {
    if (event === "viseme" && viseme !== null) changes.push([t, viseme]);
    if (event === "ended") changes.push([t, SILENCE]);
  };
  const processor = new Processor({ sampleRate: 16000 }, { port: { postMessage } });
  processor._onmessage({ data: { event: "model", model } });
  processor.process(new Float32Array(bytes(file).buffer));
  return changes;
}

console.log(JSON.stringify(files.map(visemesOf)));
