import type { Cue } from "./cue.ts";
import { TUNES, type Tune } from "./tunes.ts";

/** Each voice's peak out of 1, and the seconds that it sounds beyond a note's length. */
const VOICES = {
  chime: { level: 0.11, ring: 0.35 },
  tap: { level: 0.12, ring: 0.07 },
  clack: { level: 0.45, ring: 0.05 },
};
const ATTACK = 0.003; // seconds, since a sudden start clicks
const SILENT = 0.0005;
const GAP = 0.08; // before a tune that follows another
const SOONEST_REPEAT = 0.03; // or many knocks in one frame would add up to a bang

/** Returns what plays a cue on that context, beginning now. */
export function playerOn(context: BaseAudioContext) {
  const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );

  function note(voice: Tune["voice"], hz: number, start: number, length: number) {
    const { level, ring } = VOICES[voice];
    const end = start + length + ring;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    envelope.connect(context.destination);

    let source: AudioScheduledSourceNode;
    if (voice === "clack") {
      source = new AudioBufferSourceNode(context, { buffer: noise });
      const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hz, Q: 4 });
      source.connect(band).connect(envelope);
    } else {
      const type = voice === "tap" ? "triangle" : "sine";
      source = new OscillatorNode(context, { type, frequency: hz });
      source.connect(envelope);
    }
    source.start(start);
    source.stop(end);
  }

  let free = 0; // when the last tune's notes will all have begun and had their length
  const begun = new Map<Cue, number>();
  return (name: Cue): void => {
    const { notes, voice, follows } = TUNES[name];
    const now = context.currentTime;
    if (now - (begun.get(name) ?? -1) < SOONEST_REPEAT) return;
    begun.set(name, now);
    let at = follows ? Math.max(now, free + GAP) : now;
    for (let index = 0; index < notes.length; index += 2) {
      const [hz = 0, ms = 0] = notes.slice(index);
      if (hz) note(voice, hz, at, ms / 1000);
      at += ms / 1000;
    }
    free = at;
  };
}
