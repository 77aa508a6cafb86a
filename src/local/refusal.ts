/** Bad input or set-up. The message names the cause and the fix. */
export class Refusal extends Error {}

/** The value, unless it is a problem. */
export function accepted<Value extends object>(reading: Value | { problem: string }): Value {
  if ('problem' in reading) throw new Refusal(reading.problem);
  return reading;
}
