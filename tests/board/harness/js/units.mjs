// The emulator counts time in nanoseconds; Python sees milliseconds.
export const MICROSECOND = 1e3;
export const MILLISECOND = 1e6;
export const SECOND = 1e9;
