// A serial port, by Web Serial. TypeScript's own library has no types for that.

export interface SerialPort {
  open(options: { baudRate: number; bufferSize: number }): Promise<void>;
  setSignals(signals: { dataTerminalReady: boolean }): Promise<void>;
  close(): Promise<void>;
  readable: ReadableStream<Uint8Array>;
  writable: WritableStream<Uint8Array>;
}

export const { serial } = navigator as { serial?: { requestPort(): Promise<SerialPort> } };

const BAUD = 115_200; // USB ignores the rate, except that 1200 sends a board to its bootloader
const BUFFER = 1 << 16;
const LISTEN_MS = 50;
const MOST_BYTES = 4096; // at a time, so that the page stays alive

const ignore = () => undefined;

/** An open port. Nothing here throws or hangs: a port that has failed is `lost`. */
export class Cable {
  lost = false;
  private arrived: number[] = [];
  private wake: () => void = ignore;
  private readonly reader;
  private readonly writer;

  /** Throws if the port can't be opened. */
  static async open(port: SerialPort): Promise<Cable> {
    await port.open({ baudRate: BAUD, bufferSize: BUFFER });
    await port.setSignals({ dataTerminalReady: true }).catch(ignore); // most systems have already
    return new Cable(port);
  }

  private constructor(private readonly port: SerialPort) {
    this.reader = port.readable.getReader();
    this.writer = port.writable.getWriter();
    this.receive().then(this.lose, this.lose);
  }

  private lose = () => {
    this.lost = true;
    this.wake();
  };

  private async receive(): Promise<void> {
    for (let got = await this.reader.read(); !got.done; got = await this.reader.read()) {
      for (const byte of got.value) this.arrived.push(byte);
      this.wake();
    }
  }

  /** It doesn't wait, since a port that nothing reads may never take the bytes. */
  write(bytes: Uint8Array): void {
    this.writer.write(bytes).catch(this.lose);
  }

  /** What has arrived, after a short wait if nothing has. */
  async listen(): Promise<number[]> {
    if (!this.arrived.length && !this.lost) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, LISTEN_MS);
      });
    }
    return this.arrived.splice(0, MOST_BYTES);
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.reader.cancel(), this.writer.abort()]);
    this.reader.releaseLock();
    this.writer.releaseLock();
    await this.port.close().catch(ignore);
  }
}
