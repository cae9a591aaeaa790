// Poses and sound on the graph's clock, both shown a little late so that they stay in step.
const SAMPLE_RATE = 16000;
const BUFFER = 0.08; // Seconds: two poses to blend between, and room for jitter
const SLIP = 0.03; // Seconds that sound may drift before it is put back in step

export class Timeline {
  poses = [];
  offset = Infinity;
  lastSent = 0;
  audio = null;
  robot = null;
  voiceEnds = [0, 0];

  // The quickest message marks the graph's clock, which differs from ours through a tunnel.
  heardFromGraph(sent) {
    if (sent < this.lastSent - SLIP) [this.offset, this.poses] = [Infinity, []]; // It was set back
    this.lastSent = sent;
    this.offset = Math.min(this.offset + 1e-4, performance.now() / 1000 - sent);
  }

  get now() {
    return performance.now() / 1000 - this.offset - BUFFER;
  }

  addPose(time, values) {
    this.poses = [...this.poses.slice(-30), { time, values }];
  }

  pose() {
    const now = this.now;
    const next = this.poses.findIndex(({ time }) => time > now);
    if (next < 1) return this.poses.at(next)?.values;
    const [from, to] = this.poses.slice(next - 1);
    const share = (now - from.time) / (to.time - from.time);
    return from.values.map((value, i) => value + share * (to.values[i] - value));
  }

  setSound(on) {
    this.audio?.close();
    this.audio = on ? new AudioContext({ sampleRate: SAMPLE_RATE }) : null;
    this.voiceEnds = [0, 0];
    this.hush();
  }

  // What is queued for the robot's voice stays on the old volume control, which is cut off.
  hush() {
    this.robot?.disconnect();
    this.robot = this.audio && new GainNode(this.audio);
    this.robot?.connect(this.audio.destination);
  }

  setVolume(volume) {
    this.robot?.gain.setTargetAtTime(Math.min(Math.max(volume, 0), 1), 0, 0.01);
  }

  addSound(voice, time, samples) {
    const audio = this.audio;
    if (audio?.state !== "running") return;
    const due = audio.currentTime + time - this.now - (audio.outputLatency ?? 0) - audio.baseLatency;
    if (due < audio.currentTime) return;
    const end = this.voiceEnds[voice];
    const start = Math.abs(due - end) < SLIP ? end : Math.round(due * SAMPLE_RATE) / SAMPLE_RATE;
    const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(voice === 0 ? this.robot : audio.destination);
    source.start(start);
    this.voiceEnds[voice] = start + buffer.duration;
  }
}
