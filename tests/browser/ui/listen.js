// Notes what the page sends to the speaker and the motor, in `window.heard`.
const heard = (window.heard = { contexts: [], sounds: [], buzzes: [] });

// Playwright's own scripts count as a user's gesture, so only real input may count here.
const activation = { hasBeenActive: false };
Object.defineProperty(navigator, 'userActivation', { value: activation });
addEventListener('pointerup', () => (activation.hasBeenActive = true), { capture: true });

navigator.vibrate = (pattern) => heard.buzzes.push(pattern);

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    heard.contexts.push(this);
  }
};

const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
  const samples = this.buffer.getChannelData(0);
  const sum = (of) => samples.reduce((total, sample, i) => total + of(sample, i) ** 2, 0);
  const [energy, slope] = [sum((s) => s), sum((s, i) => s - (samples[i - 1] ?? 0))];
  heard.sounds.push({
    seconds: this.buffer.duration,
    energy,
    hz: (Math.sqrt(slope / energy) * this.buffer.sampleRate) / (2 * Math.PI),
    diceTime: window.tischleDice?.time,
  });
  start.call(this);
};
