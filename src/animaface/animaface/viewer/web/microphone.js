// An audio worklet that passes on the microphone in blocks: the sample rate, then the samples.
const BLOCK = 2048;

registerProcessor(
  "microphone",
  class extends AudioWorkletProcessor {
    block = [sampleRate];

    process([[samples = []]]) {
      this.block.push(...samples);
      if (this.block.length > BLOCK) {
        this.port.postMessage(Float32Array.from(this.block));
        this.block = [sampleRate];
      }
      return true;
    }
  },
);
