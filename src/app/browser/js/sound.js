// An ambience for each poster, dice and a sting, made of noise and oscillators. There are no sound files.

/**
 * The notes of a drone, the pitch of the wind, and how often a second it swells, all in hertz.
 * @type {Record<string, [number[], number, number]>}
 */
const AMBIENCES = {
  stars: [[55, 77.8, 156.5], 420, 0.07],
  pines: [[82.4, 123.5], 3600, 0.45],
  orbit: [[60, 120.6, 180], 160, 0.2],
  lamp: [[73.4, 110.4], 900, 0.11],
  door: [[65.4, 69.3], 280, 0.05],
  moon: [[61.7, 92.9], 600, 0.09],
};

/** @type {AudioContext | undefined} It exists only while sound is on. */
let audio;

// Audio starts only from a tap, and has no business playing behind another app.
addEventListener("click", () => audio?.resume());
document.addEventListener("visibilitychange", () => (document.hidden ? audio?.suspend() : audio?.resume()));

/** @param {AudioContext} audio @param {number} frequency */
function noise(audio, frequency) {
  const buffer = audio.createBuffer(1, audio.sampleRate * 2, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  source.start();
  return { source, output: source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 })) };
}

/** @param {AudioContext} audio @param {number} frequency @param {OscillatorType} type */
function tone(audio, frequency, type) {
  const oscillator = new OscillatorNode(audio, { frequency, type });
  oscillator.start();
  return oscillator;
}

/** A volume control on its way to the speaker, turned right down. @param {AudioContext} audio */
function fader(audio) {
  const node = new GainNode(audio, { gain: 0 });
  node.connect(audio.destination);
  return node;
}

/** @param {string | undefined} poster */
export function setAmbience(poster) {
  audio?.close();
  audio = poster ? new AudioContext() : undefined;
  if (!audio || !poster) return;
  const [drone, wind, swell] = AMBIENCES[poster];
  const all = fader(audio);
  all.gain.setTargetAtTime(0.04, audio.currentTime, 1.5);
  for (const note of drone) tone(audio, note, "triangle").connect(all);
  const gusts = new GainNode(audio, { gain: 0.9 });
  tone(audio, swell, "sine").connect(gusts.gain);
  noise(audio, wind).output.connect(gusts).connect(all);
}

export function rattle() {
  if (!audio) return;
  const [{ source, output }, knocks, now] = [noise(audio, 2200), fader(audio), audio.currentTime];
  output.connect(knocks);
  for (const after of [0, 0.16, 0.3, 0.41, 0.5, 0.56, 0.6]) {
    knocks.gain.setValueAtTime(1.2 - after, now + after).setTargetAtTime(0, now + after, 0.008);
  }
  source.stop(now + 1);
}

/** @param {number} seconds */
export function stingAfter(seconds) {
  if (!audio) return;
  const [chord, at] = [fader(audio), audio.currentTime + seconds];
  chord.gain.setTargetAtTime(0.06, at, 0.02).setTargetAtTime(0, at + 0.15, 0.6);
  for (const note of [73.4, 146.8, 155.6, 207.7]) {
    const voice = tone(audio, note, "sawtooth");
    voice.detune.setTargetAtTime(-200, at, 1.2);
    voice.connect(chord);
    voice.stop(at + 4);
  }
}
