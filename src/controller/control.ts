import { type Hint, threadOf } from './hint.ts';
import { look } from './look.ts';
import { type Ports, RateLimited } from './ports.ts';
import { apart, FIRST_POLL_MS, type Self } from './stumbles.ts';

export type { Hint };

const MAX_SLEEP_MS = 4 * 60_000;

/**
 * Looks, acts, and sits out short waits. A longer wait is handed to a new controller.
 * `needsCi` is for a host whose pushes start the repository's CI: it waits for the config's word.
 */
export async function control(ports: Ports, hint: Hint, me: string, { needsCi = false } = {}): Promise<void> {
  const { clock } = ports;
  const self: Self = { me, memories: new Map(), leaveBy: null, stumbles: 0, needsCi };
  let slept = 0;
  for (;;) {
    let pause: number;
    try {
      const wakeAt = await apart(ports, self, threadOf(hint), () => look(ports, hint, self));
      if (wakeAt === null) return;
      // Another controller's intent is usually fulfilled long before its deadline.
      pause = Math.min(wakeAt - clock.now(), FIRST_POLL_MS + slept * 2);
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      ports.log.info('Waiting for a rate limit to pass.');
      pause = error.until - clock.now();
    }
    if (slept >= MAX_SLEEP_MS || clock.now() >= (self.leaveBy ?? Infinity)) return handOver(ports);
    pause = Math.max(1000, Math.min(pause, MAX_SLEEP_MS));
    await clock.sleep(pause);
    slept += pause;
  }
}

async function handOver({ runners, log }: Ports): Promise<void> {
  try {
    await runners.wakeController();
  } catch (error) {
    if (!(error instanceof RateLimited)) throw error;
    log.info(
      `The rate limit lasts until ${new Date(error.until).toISOString()}. The next event or sweep after that goes on.`,
    );
  }
}
