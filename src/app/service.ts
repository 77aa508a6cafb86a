import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { control, type Hint } from '../controller/control.ts';
import type { Ports } from '../controller/ports.ts';
import { WORKFLOW_FILE } from '../core/repository/workflow.ts';
import type { Board } from '../core/run/board.ts';
import { messageOf } from '../core/text/errors.ts';
import type { AppCredentials, Narrowing } from '../github/app-auth/credentials.ts';
import { renewing } from '../github/app-auth/renewing.ts';
import { type Addresses, Client } from '../github/client.ts';
import { githubPorts } from '../github/ports.ts';
import type { Reason } from './events.ts';
import { repositoriesInUse } from './installation.ts';
import { otherHeads, passOthers } from './other-pulls.ts';
import { type Errand, Queue } from './queue.ts';
import { Recent } from './recent.ts';

const SWEEP: Hint = { kind: 'sweep' };
const HAND_OVER_MS = 5000;
/** Past this many hints for one repository, one sweep is cheaper. */
const MAX_BACKLOG = 20;
const READ_ONLY: Narrowing = { permissions: { metadata: 'read', contents: 'read' } };

interface Place {
  installation: number;
  /** OWNER/NAME. */
  repository: string;
}

/** The loop, for every repository of every installation. All that it holds can be lost at any time. */
export class Service {
  readonly queue: Queue;
  readonly #credentials: AppCredentials;
  readonly #addresses: Addresses;
  readonly #log: Logger;
  /** Each holds a token and paces its writes. */
  readonly #clients = new Recent<Client>();
  /** A card's webhook names no repository, so this tells who has been reading its board. */
  readonly #readers = new Recent<{ place: Place; board: string }>();
  /** The issues that this server has closed, by node id. Their cards' move to Done is no news. */
  readonly #closed = new Recent<true>();

  constructor(credentials: AppCredentials, addresses: Addresses, concurrency: number, log: Logger) {
    this.#credentials = credentials;
    this.#addresses = addresses;
    this.#log = log;
    this.queue = new Queue(concurrency, (subject, error) => log.error({ subject }, messageOf(error)));
  }

  /** Returns at once. */
  take(reason: Reason, installation: number, repository: string | undefined): void {
    if (reason.kind === 'installation') this.#sweepInstallation(installation);
    else if (reason.kind === 'card') this.#followCard(reason.board, reason.following);
    else if (!repository) throw new Error('The webhook names no repository.');
    else if (reason.kind === 'look') this.#look({ installation, repository }, reason.hint);
    else this.#pass({ installation, repository }, reason.commit);
  }

  sweep(): void {
    this.#clients.age();
    this.#readers.age();
    this.#closed.age();
    this.queue.add('installations', 'sweep', async () => {
      for (const installation of await this.#credentials.installations()) this.#sweepInstallation(installation);
    });
  }

  #sweepInstallation(installation: number): void {
    this.queue.add(`installation ${installation}`, 'sweep', async () => {
      const repositories = await repositoriesInUse(this.#client(installation, null));
      this.#log.info({ installation, repositories: repositories.length }, 'Sweeping');
      for (const repository of repositories) {
        this.#look({ installation, repository }, SWEEP);
        this.#pass({ installation, repository }, null);
      }
    });
  }

  #followCard(board: string, following?: string): void {
    if (following && this.#closed.delete(following)) return;
    for (const reader of this.#readers.values()) if (reader.board === board) this.#look(reader.place, SWEEP);
  }

  #look(place: Place, given: Hint, delay = 0): void {
    const hint = this.queue.backlog(place.repository) < MAX_BACKLOG ? given : SWEEP;
    const errand: Errand = (pause) => control(this.#ports(place, pause), hint, randomUUID(), { needsCi: true });
    this.queue.add(place.repository, JSON.stringify(hint), errand, delay);
  }

  /** Null stands for every open pull request. */
  #pass(place: Place, commit: string | null): void {
    this.queue.add(place.repository, `pass ${commit}`, async (pause) => {
      const client = this.#client(place.installation, place.repository);
      await passOthers(client, this.#ports(place, pause), commit ? [commit] : await otherHeads(client));
    });
  }

  #ports(place: Place, pause: (ms: number) => Promise<void>): Ports {
    const client = this.#client(place.installation, place.repository);
    const log = this.#log.child(place);
    const lines = { info: (line: string) => log.info(line), error: (line: string) => log.error(line) };
    const ports = githubPorts(client, WORKFLOW_FILE, lines, { boardClient: client });
    const { boards, issues } = ports;
    const reading = (board: Board): Board => {
      this.#readers.use(`${place.repository} ${board.id}`, () => ({ place, board: board.id }));
      return board;
    };
    return {
      ...ports,
      boards: {
        ...boards,
        cards: (board, ids) => boards.cards(reading(board), ids),
        undone: (board) => boards.undone(reading(board)),
      },
      issues: {
        ...issues,
        close: (threads, reason) => {
          for (const { nodeId } of threads) this.#closed.use(nodeId, () => true);
          return issues.close(threads, reason);
        },
      },
      clock: { ...ports.clock, sleep: pause },
      runners: { ...ports.runners, wakeController: async () => this.#look(place, SWEEP, HAND_OVER_MS) },
    };
  }

  /** A token that can write reaches one repository; the one that reaches them all only reads. */
  #client(installation: number, repository: string | null): Client {
    const key = `${installation} ${repository}`;
    const [owner = '', repo = ''] = repository?.split('/') ?? [];
    const mint = (): Promise<string> =>
      this.#credentials.mint(installation, repo ? { repositories: [repo] } : READ_ONLY);
    return this.#clients.use(key, () => new Client({ ...this.#addresses, owner, repo, token: renewing(mint) }));
  }
}
