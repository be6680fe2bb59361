/** The two voices that every sound is made of. Times are in seconds, and pitches in hertz. */

export interface Note {
  at?: number;
  length: number;
  from: number;
  to?: number;
  gain: number;
  attack?: number;
}

export class Synth {
  private static noise: AudioBuffer | undefined;

  constructor(
    private readonly audio: AudioContext,
    private readonly out: AudioNode,
    private readonly pitch: number,
  ) {}

  tone(note: Note, type: OscillatorType = "sine"): void {
    const source = new OscillatorNode(this.audio, { type });
    this.sound(source, source, source.frequency, note);
  }

  /** Filtered noise: knocks, splashes and rumbles. */
  hiss(note: Note, type: BiquadFilterType = "bandpass", Q = 1.5): void {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.noise(), loop: true });
    const filter = new BiquadFilterNode(this.audio, { type, Q });
    source.connect(filter);
    this.sound(source, filter, filter.frequency, note);
  }

  private sound(source: AudioScheduledSourceNode, tail: AudioNode, frequency: AudioParam, note: Note): void {
    const start = this.audio.currentTime + (note.at ?? 0);
    const end = start + note.length;
    frequency.setValueAtTime(note.from * this.pitch, start);
    frequency.exponentialRampToValueAtTime((note.to ?? note.from) * this.pitch, end);
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.gain, start + (note.attack ?? 0.003));
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    tail.connect(envelope).connect(this.out);
    source.start(start);
    source.stop(end);
  }

  private noise(): AudioBuffer {
    if (!Synth.noise) {
      const { sampleRate } = this.audio;
      Synth.noise = new AudioBuffer({ length: sampleRate, sampleRate });
      Synth.noise.copyToChannel(
        Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
        0,
      );
    }
    return Synth.noise;
  }
}
