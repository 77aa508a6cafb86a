import { expect, onTestFinished, test, vi } from 'vitest';
import { afterAwake } from '../../src/sandbox/awake.ts';

test('a night asleep uses up seconds of a timeout, and one of Infinity never ends', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => Date.now());
  onTestFinished(() => void vi.useRealTimers());
  onTestFinished(() => clock.mockRestore());
  const [minute, never] = [vi.fn(), vi.fn()];
  afterAwake(60_000, minute);
  afterAwake(Infinity, never);

  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  vi.advanceTimersByTime(50_000);
  expect(minute).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10_000);
  expect(minute).toHaveBeenCalledOnce();
  expect(never).not.toHaveBeenCalled();
});
