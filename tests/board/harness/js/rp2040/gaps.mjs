// What CircuitPython needs of an RP2040 that rp2040js 1.4.3 lacks.
import { fillCommonGaps, ReadOnlyRegisters } from '../chip_gaps.mjs';

const PLACES = {
  rosc: 0x40060,
  roscStatus: 0x18,
  roscRandomBit: 0x1c,
  resets: 0x4000c,
  i2cResetBit: 3,
};

const VREG = 0x40064;
const VREG_CONTROL = 0x00;
const VREG_IN_REGULATION = 0x10b1;
const VREG_CHIP_RESET = 0x08;
const HAD_POWER_ON_RESET = 0x100;

const RTC = 0x4005c;
const RTC_ALARM_SETUP = 0x10;
const RTC_ALARM_ENABLED = 1 << 28;

export function fillGaps(chip, random) {
  const { mcu } = chip;
  fillCommonGaps(chip, random, PLACES);
  mcu.peripherals[VREG] = new ReadOnlyRegisters(mcu, {
    [VREG_CONTROL]: () => VREG_IN_REGULATION,
    [VREG_CHIP_RESET]: () => HAD_POWER_ON_RESET,
  });
  refuseRtcAlarms(chip);
  // There is no flash controller to connect, to take out of execute-in-place, or to flush.
  for (const code of ['IF', 'EX', 'FC']) chip.replaceRomRoutine(code, () => {});
  chip.replaceRomRoutine('UB', () => chip.fail('the board entered its USB bootloader'));
}

// rp2040js has no calendar alarm, and the firmware would wait for ever for one to be armed.
function refuseRtcAlarms(chip) {
  const rtc = chip.mcu.peripherals[RTC];
  const write = rtc.writeUint32.bind(rtc);
  rtc.writeUint32 = (offset, value) => {
    if (offset === RTC_ALARM_SETUP && value & RTC_ALARM_ENABLED) {
      chip.fail('alarm.time.TimeAlarm is not emulated');
    }
    write(offset, value);
  };
}
